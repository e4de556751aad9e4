//! Each cause, on a program that has just that fault. `watched` has the divergence.

use gridsim_judge::{Finding, Options, Problem, Verdict, judge};
use gridsim_puzzle::judging::{Form, Judgeable};
use gridsim_puzzle::{Lang, Puzzle};
use gridsim_runner::{Ending, Run};
use hide_and_seek::Game;
use itertools::Itertools;

use crate::screen::assert_fits_the_last_screen;
use crate::script::{Call, Script, crash, found, judged, mistaken, own, printing, right, taking};

/// A program that does `wrong` in games where a runner stands on a tree in the seeker's sight.
fn failing_by_a_tree(wrong: fn() -> Run) -> impl FnMut(Call) -> Run {
    move |call| if has_situation_of(&call.games[0], "tree") { wrong() } else { right(&call) }
}

/// The first situation of that rule.
fn has_situation_of(game: &Game, rule: &str) -> bool {
    let first = Game::SITUATIONS.iter().position(|situation| situation.rules[0] == rule);
    game.occurrences().iter().any(|it| Some(it.situation) == first)
}

#[test]
fn a_known_mistake_is_named() {
    let report = judged(|call| printing(mistaken(&call.games[0])));
    let Some(Finding::Mistake { mistake, .. }) = report.finding() else { panic!("{report:?}") };
    assert_eq!((mistake.id, report.rules()[0]), ("tree-blocks-sight", "tree"));
}

#[test]
fn a_known_mistake_beside_another_bug_is_not_named() {
    let report = judged(|call| {
        let game = &call.games[0];
        if game.turns() % 7 == 0 { printing(-7) } else { printing(mistaken(game)) }
    });
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
    assert_ne!(found(&report).0, "mistake");
}

#[test]
fn failures_that_go_with_a_situation_name_its_rule() {
    let report = judged(failing_by_a_tree(|| printing(-7)));
    let Some(Finding::Rule { contrast, .. }) = report.finding() else { panic!("{report:?}") };
    assert_eq!((report.rules()[0], contrast.with.passed, contrast.without.failed), ("tree", 0, 0));
    assert!(has_situation_of(report.game().unwrap().as_type().unwrap(), "tree"));
}

#[test]
fn a_crash_in_one_situation_names_its_rule() {
    let report = judged(failing_by_a_tree(crash));
    assert_eq!((found(&report).0, report.rules()[0]), ("crash", "tree"));
}

#[test]
fn a_hang_in_one_situation_is_not_slowness() {
    let report = judged(failing_by_a_tree(|| taking(60.0, printing(0))));
    assert_eq!(
        (report.verdict(), found(&report).0, report.rules()[0]),
        (Verdict::TimeLimit, "rule", "tree")
    );
}

#[test]
fn failures_from_one_size_on_are_too_large() {
    for fault in [crash, || printing(-7)] {
        let report =
            judged(|call| if call.games[0].bounds().rows() > 50 { fault() } else { right(&call) });
        let Some(Finding::TooLarge(threshold)) = report.finding() else { panic!("{report:?}") };
        assert_eq!((threshold.dimension, threshold.least_failing), ("n", 51));
        assert!(report.rules().is_empty());
    }
}

#[test]
fn failures_without_a_pattern_are_unclear() {
    let report = judged(|call| {
        let text = call.games[0].to_string();
        let digest = text.bytes().fold(0, |sum, it| (sum * 31 + u32::from(it)) % 997);
        if digest % 3 == 0 { printing(-7) } else { right(&call) }
    });
    assert_eq!(found(&report), ("unclear", &[][..]));
}

#[test]
fn brackets_round_an_answer_are_layout() {
    let report = judged(|call| printing(format!("[{}]", call.games[0].solve())));
    assert_eq!(found(&report), ("layout", &[][..]));
}

#[test]
fn varying_output_is_unsteady() {
    for (period, bad_runs) in [(10, 1), (10, 2), (4, 3)] {
        let report =
            judged(
                |call| {
                    if (call.number + 1) % period < bad_runs { printing(-7) } else { right(&call) }
                },
            );
        assert_eq!(found(&report), ("unsteady", &[][..]));
        let Some(Finding::Unsteady { other, .. }) = report.finding() else { unreachable!() };
        assert_eq!(other.got, report.counterexample().unwrap().expected);
        assert_fits_the_last_screen(&report);
    }
}

#[test]
fn slowness_is_told_with_its_size_and_measure() {
    let cliff = |side: usize| if side == 99 { 3.0 } else { 0.0 };
    let growth = |side: usize| 3.0 * (side as f64 / 99.0).powi(3);
    for time in [cliff as fn(_) -> _, growth] {
        let report = judged(|call| taking(time(call.games[0].bounds().rows()), right(&call)));
        assert_eq!((report.verdict(), found(&report)), (Verdict::TimeLimit, ("too-slow", &[][..])));
        assert_eq!(report.turn_that_matters(), None);
        let text = report.explanation(Lang::En);
        assert!(text.contains("at n=99") && text.contains("1.5 times the limit"), "{text}");
    }
    let stuck = judged(|call| taking(60.0, right(&call)));
    assert!(stuck.explanation(Lang::En).contains("Not even the smallest"));
}

#[test]
fn a_slow_program_is_told_whether_it_is_right_where_it_finishes() {
    let is_large = |call: &Call| call.games[0].bounds().rows() == 99;
    let slow = judged(|call| taking(if is_large(&call) { 3.0 } else { 0.0 }, right(&call)));
    assert!(slow.explanation(Lang::En).contains("right wherever it finished"));
    let both =
        judged(|call| if is_large(&call) { taking(3.0, printing(-1)) } else { right(&call) });
    assert!(both.explanation(Lang::En).contains("It is wrong too: it failed 1 of"));
    let stuck = judged(|call| taking(60.0, right(&call)));
    assert!(!stuck.explanation(Lang::En).contains("it finished ("));
}

#[test]
fn with_little_time_for_tries_a_verdict_still_takes_the_whole_limit_and_no_more() {
    let judged_in = |seconds: f64| {
        let mut script = Script::new(Form::Single, |call: Call| taking(seconds, right(&call)));
        script.time_for_tries = std::time::Duration::from_millis(400);
        script.judge(&Options::default())
    };
    assert_eq!(judged_in(1.9).verdict(), Verdict::Accepted);
    let text = judged_in(60.0).explanation(Lang::En);
    assert!(text.contains("still running after 2.00 s"), "{text}");
}

#[test]
fn a_flood_that_outlasts_the_time_limit_is_not_called_slow() {
    let report = judged(|_| taking(3.0, Run::new(Ending::OutputLimit, String::new())));
    assert_eq!((report.verdict(), found(&report).0), (Verdict::OutputLimit, "unclear"));
}

#[test]
fn a_crash_on_every_game_blames_no_rule() {
    let report = judged(|_| crash());
    assert_eq!((found(&report), report.turn_that_matters()), (("crash", &[][..]), None));
    assert_eq!(found(&judged(|_| printing(-7))), ("unclear", &[][..]));
}

#[test]
fn another_problems_solution_is_named() {
    let options = Options {
        other_problems: vec![Problem::of::<rudolph_rebellion::Game>(), Problem::of::<Game>()],
        ..Options::default()
    };
    let program = Script::new(Form::Single, |call: Call| right(&call));
    let report =
        judge(Problem::of::<new_game_2::Game>(), || Ok(program), &options, |_| {}).unwrap();
    assert_eq!(found(&report), ("wrong-problem", &[][..]));
    assert!(report.explanation(Lang::Ko).contains("hide-and-seek"));
}

#[test]
fn a_constant_output_solves_no_other_problem() {
    let options =
        Options { other_problems: vec![Problem::of::<new_game_2::Game>()], ..Options::default() };
    for constant in -1..=4 {
        let mut program = Script::new(Form::Single, |_: Call| printing(constant));
        program.prints_on_bad_input = Some(constant);
        assert_ne!(found(&program.judge(&options)).0, "wrong-problem", "{constant}");
    }
}

#[test]
fn prints_that_look_like_labels_are_debug_output() {
    let report =
        judged(|call| printing(format!("#1 score 0\n#3 score 12\n{}", call.games[0].solve())));
    assert_eq!(found(&report), ("debug-output", &[][..]));
    assert!(!report.counterexample().unwrap().expected.contains('#'));
}

#[test]
fn a_bug_behind_debug_prints_is_found_too() {
    let report = judged(|call| printing(format!("turn 1\n{}", mistaken(&call.games[0]))));
    assert_eq!((found(&report).0, report.rules()[0]), ("mistake", "tree"));
    assert!(report.explanation(Lang::En).contains("debug prints too"));
}

fn batch_printing(line: impl Fn(usize, u64) -> String) -> impl FnMut(Call) -> Run {
    move |call| {
        printing((1..).zip(call.games).map(|(nth, game)| line(nth, game.solve().score)).join(""))
    }
}

#[test]
fn wrong_labels_in_a_batch_are_layout() {
    let always_first = |_, score| format!("#1 {score}\n");
    let on_one_line = |nth, score| format!("#{nth} {score}");
    for line in [always_first as fn(_, _) -> _, on_one_line] {
        let report = Script::new(Form::Batch, batch_printing(line)).judge(&Options::default());
        assert_eq!(found(&report), ("layout", &[][..]));
    }
}

fn never_resetting(call: Call) -> Run {
    let totals = call.games.iter().scan(0, |total, game| {
        *total += game.solve().score;
        Some(*total)
    });
    printing((1..).zip(totals).map(|(nth, total)| format!("#{nth} {total}")).join("\n"))
}

/// In the first the runner is never in sight; in the second it is caught in turn 1.
const SCORELESS: &str = "5 1 1 1\n5 5 1\n1 1";
const SCORING: &str = "5 1 1 1\n2 3 1\n5 5";

#[test]
fn a_saved_batch_is_run_whole() {
    let [scoreless, scoring] = [SCORELESS, SCORING].map(own);
    let mut options =
        Options { games: 0, own: vec![vec![scoreless.clone()]; 3], ..Options::default() };
    options.own.push(vec![scoring, scoreless]);
    let report = Script::new(Form::Batch, never_resetting).judge(&options);
    assert_eq!(found(&report).0, "left-over-state");
}

#[test]
fn one_game_is_enough_for_a_batch() {
    let options = Options { games: 1, ..Options::default() };
    let report = Script::new(Form::Batch, never_resetting).judge(&options);
    assert_eq!(found(&report).0, "left-over-state");
}
