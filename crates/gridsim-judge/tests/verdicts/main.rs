//! Whole judgements of real processes, with nothing but Rust installed.

mod contestant;
mod failures;
mod findings;

use gridsim_judge::{Options, Report, Submission};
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
        findings::trials::<hide_and_seek::Game>(),
        findings::trials::<rudolph_rebellion::Game>(),
        findings::trials::<new_game_2::Game>(),
        failures::TESTS.map(|(name, test)| trial(name.to_owned(), test)),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn judge<G: Judgeable>(habit: &str, options: &Options) -> (Report<G>, Value) {
    let own_binary = std::env::current_exe().unwrap().into();
    let command = Submission::Command(vec![own_binary, ACT.into(), G::NAME.into(), habit.into()]);
    let report = gridsim_judge::judge(&command, options, |_| {}).unwrap();
    let json = serde_json::from_str(&report.to_json(Lang::En)).unwrap();
    (report, json)
}
