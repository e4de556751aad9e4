//! Finding a failure, confirming it and shrinking it.

use std::cell::Cell;
use std::sync::Mutex;

use gridsim_judge::{Options, Problem, Progress, Verdict, judge};
use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Form;
use gridsim_runner::{BuildError, Error, Listing, Start};
use hide_and_seek::Game;

use crate::script::{Call, Script, crash, found, judged, mistaken, own, printing, right, taking};

#[test]
fn a_stall_changes_nothing() {
    let unstalled = judged(|call| printing(mistaken(&call.games[0]))).to_text(Lang::En, None);
    for stalling in [0, 1, 2, 3, 15, 100] {
        let delay = |call: &Call| if call.number == stalling { 60.0 } else { 0.0 };
        assert_eq!(judged(|call| taking(delay(&call), right(&call))).verdict(), Verdict::Accepted);
        let wrong = judged(|call| taking(delay(&call), printing(mistaken(&call.games[0]))));
        assert_eq!(found(&wrong).0, "mistake", "a stall in run {stalling}");
        assert_eq!(wrong.to_text(Lang::En, None), unstalled);
    }
}

#[test]
fn a_false_warm_run_is_no_verdict() {
    let report = judged(|call| {
        let is_stale = call.start == Start::Quick && call.number > 5;
        let mut run = if is_stale { printing(-7) } else { right(&call) };
        run.is_provisional = call.start == Start::Quick;
        run
    });
    assert_eq!((report.verdict(), report.games_run()), (Verdict::Accepted, 200));
}

#[test]
fn a_fresh_run_has_the_last_word() {
    let report = judged(|call| {
        let mut run = if call.start == Start::Quick { right(&call) } else { crash() };
        run.is_provisional = call.start == Start::Quick;
        run
    });
    assert_eq!(report.verdict(), Verdict::RuntimeError);
}

#[test]
fn a_slow_program_gets_fewer_experiments() {
    let [quick, slow] = [0.0, 1.0].map(|seconds| {
        let runs = Cell::new(0);
        let report = judged(|call| {
            runs.set(call.number + 1);
            taking(seconds, printing(mistaken(&call.games[0]) * 2))
        });
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        runs.get()
    });
    assert!(slow < 80 && quick > 3 * slow, "{slow} runs, and {quick} if quick");
}

#[test]
fn an_interruption_keeps_the_failure() {
    let shown = Mutex::new(Vec::new());
    let interrupted_after = |most_runs| {
        let mut program =
            Script::new(Form::Single, |call: Call| printing(mistaken(&call.games[0])));
        program.most_runs = most_runs;
        judge(
            Problem::of::<Game>(),
            || Ok(program),
            &Options::default(),
            |progress| {
                if let Progress::Found(example) = progress {
                    shown.lock().unwrap().push(example.clone());
                }
            },
        )
    };
    let report = interrupted_after(30).unwrap();
    assert!(report.was_interrupted() && report.rules().is_empty());
    assert_eq!(*shown.lock().unwrap(), [report.counterexample().unwrap().clone()]);
    assert_eq!(interrupted_after(1).unwrap_err(), Error::Interrupted);
}

#[test]
fn a_given_form_is_not_second_guessed() {
    let options = Options { form: Some(Form::Batch), ..Options::default() };
    let report = Script::new(Form::Single, |call: Call| right(&call)).judge(&options);
    assert_eq!(report.verdict(), Verdict::RuntimeError);
    assert!(report.counterexample().unwrap().input.starts_with("1\n"));
}

/// Taking things away from the given game never brings the runner to the one start that fails at once.
#[test]
fn shrinking_leaps_to_a_game_that_is_no_part() {
    let start = "5 1 1 1\n1 2 2\n5 5".parse::<Game>().unwrap().runners().next();
    let bug = |call: Call| {
        let game = &call.games[0];
        let fails =
            game.turns() >= 49 || (game.bounds().rows() == 5 && game.runners().next() == start);
        if fails { printing(-7) } else { right(&call) }
    };
    let options = Options { own: vec![vec![own("5 1 1 60\n4 4 1\n5 5")]], ..Options::default() };
    let report = Script::new(Form::Single, bug).judge(&options);
    assert_eq!(report.game().unwrap().turn_count(), Some(1));
}

/// The runner bounces in both games, but only in the longer one is it ever within the seeker's reach.
#[test]
fn a_situation_that_the_answer_ignores_is_not_covered() {
    let [short, long] = [1, 100].map(|turns| {
        let own = vec![vec![own(&format!("5 1 1 {turns}\n5 3 2\n1 1"))]];
        let options = Options { games: 0, own, ..Options::default() };
        let report = Script::new(Form::Single, |call: Call| right(&call)).judge(&options);
        let text = report.to_text(Lang::En, None);
        text.split_once("Not covered").unwrap().1.contains("runner-bounce")
    });
    assert_eq!((short, long), (true, false));
}

#[test]
fn a_program_that_does_not_compile_gets_a_report() {
    let listing = Listing::new("a.c".into(), "int main() {\n  return x;\n}".into());
    let error = BuildError::Compile { output: "a.c:2:10: error: no x".into(), listing };
    let build = || Err::<Script<fn(Call) -> _>, _>(error);
    let report = judge(Problem::of::<Game>(), build, &Options::default(), |_| {}).unwrap();
    assert_eq!((report.verdict(), report.line_in_question()), (Verdict::CompileError, Some(2)));
}

#[test]
fn games_that_cannot_be_run_are_refused_before_the_build() {
    let none = Options { games: 0, ..Options::default() };
    let of_another_problem =
        Options { own: vec![vec![own("5 1 1 1\n5 5 1\n1 1")]], ..Options::default() };
    for (options, reason) in
        [(none, "no game to run"), (of_another_problem, "one of hide-and-seek")]
    {
        let build = || -> Result<Script<fn(Call) -> _>, _> { panic!("it was built") };
        let error = judge(Problem::of::<new_game_2::Game>(), build, &options, |_| {}).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
