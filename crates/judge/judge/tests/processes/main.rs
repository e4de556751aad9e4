//! Whole judgements of real processes, with nothing but Rust installed.

mod contestant;
mod failures;
mod mistakes;
#[path = "../scripted/screen.rs"]
mod screen;

use gridsim_exec::{Options, ProcessRunner, Submission};
use gridsim_judge::{Problem, Report};
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Puzzle};
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

const ACT: &str = "--act";

fn main() {
    if let [_, flag, problem, habit] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == ACT
    {
        return match &**problem {
            hide_and_seek::Game::NAME => contestant::act::<hide_and_seek::Game>(habit),
            rudolph_rebellion::Game::NAME => contestant::act::<rudolph_rebellion::Game>(habit),
            _ => contestant::act::<new_game_2::Game>(habit),
        };
    }
    let trials = itertools::chain![
        mistakes::trials::<hide_and_seek::Game>(),
        mistakes::trials::<rudolph_rebellion::Game>(),
        mistakes::trials::<new_game_2::Game>(),
        failures::TESTS.iter().map(|&(name, test)| trial(name.to_owned(), test)),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn judge<G: Judgeable>(habit: &str, options: &Options) -> (Report, Value) {
    let own_binary = std::env::current_exe().unwrap().into();
    let command = Submission::Command(vec![own_binary, ACT.into(), G::NAME.into(), habit.into()]);
    let build = || ProcessRunner::build(&command, options);
    let report =
        gridsim_judge::judge(Problem::of::<G>(), build, &Default::default(), |_| {}).unwrap();
    let json = serde_json::from_str(&report.to_json(Lang::En)).unwrap();
    (report, json)
}
