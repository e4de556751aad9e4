//! Whole judgements of real processes, with nothing but Rust installed.

mod contestant;
mod failures;
mod findings;
mod imagined;
mod watched;

use gridsim_judge::{Appendix, Options, Report, Submission};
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
        failures::TESTS
            .iter()
            .chain(imagined::TESTS)
            .chain(watched::TESTS)
            .map(|&(name, test)| trial(name.to_owned(), test)),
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

/// A terminal of 80 by 24 ends on the verdict, the game and both outputs, in either language.
fn assert_fits_the_last_screen<G: Judgeable>(report: &Report<G>) {
    let mut appendix = Appendix::default();
    appendix.picture = Some("a tall picture\n".repeat(30));
    let example = report.counterexample().unwrap();
    for (lang, verdict) in [(Lang::En, "Wrong answer"), (Lang::Ko, "틀렸습니다")] {
        let text = report.to_text(lang, &appendix);
        let lines: Vec<_> = text.lines().collect();
        let screen = lines[lines.len() - 23..].join("\n") + "\n";
        for part in [verdict, &example.input, &example.expected, &example.got] {
            assert!(screen.contains(part), "{part} is not in\n{screen}");
        }
        assert!(lines.iter().all(|line| textwrap::core::display_width(line) <= 80), "{text}");
    }
}
