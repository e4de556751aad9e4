//! The inquiry alone, on programs that are closures. Their time is imagined, so slow and unsteady
//! programs are quick to test, and do the same every time.

use std::sync::Mutex;
use std::time::Duration;

use gridsim_judge::inquiry::{Brief, Ending, Job, Limits, Run, Runner, Start, Stop, inquire};
use gridsim_judge::{Error, Failure, Form, OtherProblem, Progress, Report, Verdict};
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Lang, Puzzle};
use hide_and_seek::Game;
use itertools::Itertools;

use crate::assert_fits_the_last_screen;

pub(crate) const TESTS: &[(&str, fn())] = &[
    ("a_stall_changes_nothing", a_stall_changes_nothing),
    ("a_false_warm_run_is_no_verdict", a_false_warm_run_is_no_verdict),
    ("a_fresh_run_has_the_last_word", a_fresh_run_has_the_last_word),
    ("varying_output_is_unsteady", varying_output_is_unsteady),
    ("slowness_is_told_with_its_size_and_measure", slowness_is_told_with_its_size_and_measure),
    ("a_slow_program_gets_fewer_experiments", a_slow_program_gets_fewer_experiments),
    ("an_interruption_keeps_the_failure", an_interruption_keeps_the_failure),
    ("a_crash_on_every_game_blames_no_rule", a_crash_on_every_game_blames_no_rule),
    ("another_problems_solution_is_named", another_problems_solution_is_named),
    ("a_constant_output_solves_no_other_problem", a_constant_output_solves_no_other_problem),
    (
        "prints_that_look_like_labels_are_debug_output",
        prints_that_look_like_labels_are_debug_output,
    ),
    ("a_bug_behind_debug_prints_is_found_too", a_bug_behind_debug_prints_is_found_too),
    ("wrong_labels_in_a_batch_are_layout", wrong_labels_in_a_batch_are_layout),
    ("a_saved_batch_is_run_whole", a_saved_batch_is_run_whole),
    ("one_game_is_enough_for_a_batch", one_game_is_enough_for_a_batch),
    ("a_given_form_is_not_second_guessed", a_given_form_is_not_second_guessed),
    ("shrinking_leaps_to_a_game_that_is_no_part", shrinking_leaps_to_a_game_that_is_no_part),
    (
        "a_situation_that_the_answer_ignores_is_not_covered",
        a_situation_that_the_answer_ignores_is_not_covered,
    ),
];

const LIMIT: Duration = Duration::from_secs(2);

/// What a program sees: its games, how it was started, and how many runs came before.
struct Call<'a> {
    games: &'a [Game],
    start: Start,
    number: usize,
}

struct Imagined<F> {
    form: Form,
    program: F,
    runs: usize,
    most_runs: usize,
    /// Without this, it crashes on what is no game of its problem.
    prints_on_bad_input: Option<i32>,
}

impl<F: FnMut(Call) -> Run> Imagined<F> {
    fn new(form: Form, program: F) -> Self {
        Self { form, program, runs: 0, most_runs: usize::MAX, prints_on_bad_input: None }
    }

    fn judged(&mut self, brief: &Brief<Game>) -> Report<Game> {
        inquire(self, brief, |_| {}).unwrap()
    }

    fn run_one(&mut self, job: &Job, start: Start) -> Run {
        let games = Games::<Game>::new(job.input.as_bytes(), "").ok();
        let games = games.filter(|it| it.batch_size().is_some() == (self.form == Form::Batch));
        let Some(games) = games.and_then(|it| it.collect::<Result<Vec<_>, _>>().ok()) else {
            return self.prints_on_bad_input.map_or_else(crash, printing);
        };
        let mut run = (self.program)(Call { games: &games, start, number: self.runs });
        if run.elapsed > job.time {
            run = Run::new(Ending::TimeLimit, String::new());
            run.elapsed = job.time;
        }
        run
    }
}

impl<F: FnMut(Call) -> Run> Runner for Imagined<F> {
    fn limits(&self) -> Limits {
        Limits { time: LIMIT, memory: 1 << 30, output: 1 << 20 }
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: Stop) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (place, job) in jobs.iter().enumerate() {
            if self.runs == self.most_runs {
                return Err(Error::Interrupted);
            }
            runs.push(self.run_one(job, start));
            self.runs += 1;
            if stop(place, &runs[place]) {
                break;
            }
        }
        Ok(runs)
    }
}

fn judged(program: impl FnMut(Call) -> Run) -> Report<Game> {
    Imagined::new(Form::Single, program).judged(&Brief::default())
}

fn printing(output: impl ToString) -> Run {
    Run::new(Ending::Finished, output.to_string() + "\n")
}

fn taking(seconds: f64, mut run: Run) -> Run {
    run.elapsed = Duration::from_secs_f64(seconds);
    run
}

fn crash() -> Run {
    Run::new(
        Ending::Crashed(gridsim_puzzle::Text::fixed("exit code 1", "종료 코드 1")),
        String::new(),
    )
}

fn right(call: &Call) -> Run {
    printing(call.games[0].solve())
}

fn mistaken(game: &Game) -> u64 {
    let mistake = Game::MISTAKES.iter().find(|mistake| mistake.id == "tree-blocks-sight");
    (mistake.unwrap().answer)(game).score
}

fn finding(report: &Report<impl Judgeable>) -> (&'static str, &[&'static str]) {
    (report.failure().map_or("none", Failure::id), report.rules())
}

fn a_stall_changes_nothing() {
    let unstalled =
        judged(|call| printing(mistaken(&call.games[0]))).to_text(Lang::En, &Default::default());
    for stalling in [0, 1, 2, 3, 15, 100] {
        let delay = |call: &Call| if call.number == stalling { 60.0 } else { 0.0 };
        assert_eq!(judged(|call| taking(delay(&call), right(&call))).verdict(), Verdict::Accepted);
        let wrong = judged(|call| taking(delay(&call), printing(mistaken(&call.games[0]))));
        assert_eq!(finding(&wrong).0, "mistake", "a stall in run {stalling}");
        assert_eq!(wrong.to_text(Lang::En, &Default::default()), unstalled);
    }
}

fn a_false_warm_run_is_no_verdict() {
    let report = judged(|call| {
        let is_stale = call.start == Start::Quick && call.number > 5;
        let mut run = if is_stale { printing(-7) } else { right(&call) };
        run.is_provisional = call.start == Start::Quick;
        run
    });
    assert_eq!((report.verdict(), report.games_run()), (Verdict::Accepted, 200));
}

fn a_fresh_run_has_the_last_word() {
    let report = judged(|call| {
        let mut run = if call.start == Start::Quick { right(&call) } else { crash() };
        run.is_provisional = call.start == Start::Quick;
        run
    });
    assert_eq!(report.verdict(), Verdict::RuntimeError);
}

fn varying_output_is_unsteady() {
    for (period, bad_runs) in [(10, 1), (10, 2), (4, 3)] {
        let report =
            judged(
                |call| {
                    if (call.number + 1) % period < bad_runs { printing(-7) } else { right(&call) }
                },
            );
        assert_eq!(finding(&report), ("unsteady", &[][..]));
        let Some(Failure::Unsteady { other, .. }) = report.failure() else { unreachable!() };
        assert_eq!(other.got, report.counterexample().unwrap().expected);
        assert_fits_the_last_screen(&report);
    }
}

fn slowness_is_told_with_its_size_and_measure() {
    let cliff = |side: usize| if side == 99 { 3.0 } else { 0.0 };
    let growth = |side: usize| 3.0 * (side as f64 / 99.0).powi(3);
    for time in [cliff as fn(_) -> _, growth] {
        let report = judged(|call| taking(time(call.games[0].bounds().rows()), right(&call)));
        assert_eq!(
            (report.verdict(), finding(&report)),
            (Verdict::TimeLimit, ("too-slow", &[][..]))
        );
        assert_eq!(report.turn_that_matters(), None);
        let text = report.finding(Lang::En);
        assert!(text.contains("at n=99") && text.contains("1.5 times the limit"), "{text}");
    }
    let stuck = judged(|call| taking(60.0, right(&call)));
    assert!(stuck.finding(Lang::En).contains("Not even the smallest"));
}

fn a_slow_program_gets_fewer_experiments() {
    let [quick, slow] = [0.0, 1.0].map(|seconds| {
        let bug = |call: Call| taking(seconds, printing(mistaken(&call.games[0]) * 2));
        let mut program = Imagined::new(Form::Single, bug);
        assert_eq!(program.judged(&Brief::default()).verdict(), Verdict::WrongAnswer);
        program.runs
    });
    assert!(slow < 80 && quick > 3 * slow, "{slow} runs, and {quick} if quick");
}

fn an_interruption_keeps_the_failure() {
    let mut program = Imagined::new(Form::Single, |call: Call| printing(mistaken(&call.games[0])));
    program.most_runs = 30;
    let found = Mutex::new(Vec::new());
    let report = inquire::<Game>(&mut program, &Brief::default(), |progress| {
        if let Progress::Found(example) = progress {
            found.lock().unwrap().push(example.clone());
        }
    });
    let report = report.unwrap();
    assert!(report.was_interrupted() && report.rules().is_empty());
    assert_eq!(found.into_inner().unwrap(), [report.counterexample().unwrap().clone()]);

    program.runs = 0;
    program.most_runs = 1;
    assert_eq!(
        inquire::<Game>(&mut program, &Brief::default(), |_| {}).unwrap_err(),
        Error::Interrupted
    );
}

fn a_crash_on_every_game_blames_no_rule() {
    let report = judged(|_| crash());
    assert_eq!((finding(&report), report.turn_that_matters()), (("crash", &[][..]), None));
    assert_eq!(finding(&judged(|_| printing(-7))), ("unclear", &[][..]));
}

fn another_problems_solution_is_named() {
    let mut brief = Brief::<new_game_2::Game>::default();
    brief.other_problems =
        vec![OtherProblem::of::<rudolph_rebellion::Game>(), OtherProblem::of::<Game>()];
    let report =
        inquire(&mut Imagined::new(Form::Single, |call: Call| right(&call)), &brief, |_| {})
            .unwrap();
    assert_eq!(finding(&report), ("wrong-problem", &[][..]));
    assert!(report.finding(Lang::Ko).contains("hide-and-seek"));
}

fn a_constant_output_solves_no_other_problem() {
    let mut brief = Brief::<Game>::default();
    brief.other_problems = vec![OtherProblem::of::<new_game_2::Game>()];
    for constant in -1..=4 {
        let mut program = Imagined::new(Form::Single, |_: Call| printing(constant));
        program.prints_on_bad_input = Some(constant);
        assert_ne!(finding(&program.judged(&brief)).0, "wrong-problem", "{constant}");
    }
}

fn prints_that_look_like_labels_are_debug_output() {
    let report =
        judged(|call| printing(format!("#1 score 0\n#3 score 12\n{}", call.games[0].solve())));
    assert_eq!(finding(&report), ("debug-output", &[][..]));
    assert!(!report.counterexample().unwrap().expected.contains('#'));
}

fn a_bug_behind_debug_prints_is_found_too() {
    let report = judged(|call| printing(format!("turn 1\n{}", mistaken(&call.games[0]))));
    assert_eq!((finding(&report).0, report.rules()[0]), ("mistake", "tree"));
    assert!(report.finding(Lang::En).contains("debug prints too"));
}

fn batch_printing(line: impl Fn(usize, u64) -> String) -> impl FnMut(Call) -> Run {
    move |call| {
        printing((1..).zip(call.games).map(|(nth, game)| line(nth, game.solve().score)).join(""))
    }
}

fn wrong_labels_in_a_batch_are_layout() {
    let always_first = |_, score| format!("#1 {score}\n");
    let on_one_line = |nth, score| format!("#{nth} {score}");
    for line in [always_first as fn(_, _) -> _, on_one_line] {
        let report = Imagined::new(Form::Batch, batch_printing(line)).judged(&Brief::default());
        assert_eq!(finding(&report), ("layout", &[][..]));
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

fn a_saved_batch_is_run_whole() {
    let [scoreless, scoring] = [SCORELESS, SCORING].map(|text| text.parse::<Game>().unwrap());
    let mut brief = Brief::default();
    brief.games = 0;
    brief.own = vec![vec![scoreless.clone()]; 3];
    brief.own.push(vec![scoring, scoreless]);
    let report = Imagined::new(Form::Batch, never_resetting).judged(&brief);
    assert_eq!(finding(&report).0, "left-over-state");
}

fn one_game_is_enough_for_a_batch() {
    let mut brief = Brief::default();
    brief.games = 1;
    let report = Imagined::new(Form::Batch, never_resetting).judged(&brief);
    assert_eq!(finding(&report).0, "left-over-state");
}

fn a_given_form_is_not_second_guessed() {
    let mut brief = Brief::default();
    brief.form = Some(Form::Batch);
    let report = Imagined::new(Form::Single, |call: Call| right(&call)).judged(&brief);
    assert_eq!(report.verdict(), Verdict::RuntimeError);
    assert!(report.counterexample().unwrap().input.starts_with("1\n"));
}

/// Taking things away from the given game never brings the runner to the one start that fails at once.
fn shrinking_leaps_to_a_game_that_is_no_part() {
    let start = "5 1 1 1\n1 2 2\n5 5".parse::<Game>().unwrap().runners().next();
    let bug = |call: Call| {
        let game = &call.games[0];
        let fails =
            game.turns() >= 49 || (game.bounds().rows() == 5 && game.runners().next() == start);
        if fails { printing(-7) } else { right(&call) }
    };
    let mut brief = Brief::default();
    brief.own = vec![vec!["5 1 1 60\n4 4 1\n5 5".parse().unwrap()]];
    let report = Imagined::new(Form::Single, bug).judged(&brief);
    assert_eq!(report.game().unwrap().turns(), 1);
}

/// The runner bounces in both games, but only in the longer one is it ever within the seeker's reach.
fn a_situation_that_the_answer_ignores_is_not_covered() {
    let [short, long] = [1, 100].map(|turns| {
        let mut brief = Brief::default();
        brief.games = 0;
        brief.own = vec![vec![format!("5 1 1 {turns}\n5 3 2\n1 1").parse().unwrap()]];
        let report = Imagined::new(Form::Single, |call: Call| right(&call)).judged(&brief);
        let text = report.to_text(Lang::En, &Default::default());
        text.split_once("Not covered").unwrap().1.contains("runner-bounce")
    });
    assert_eq!((short, long), (true, false));
}
