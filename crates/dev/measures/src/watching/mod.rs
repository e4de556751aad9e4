//! How often the judge finds the variable that goes wrong, and names no other.

mod spy;
mod truth;

use anyhow::Result;
use gridsim_judge::{Finding, Problem, Verdict, judge};
use gridsim_testkit::programs::Wrong;

use crate::figure::Figure;
use crate::programs::{LANGUAGES, SourceFile, language_of, wrong_programs};
use crate::stop;
use crate::watching::spy::{Seen, Spy};

// The floors, in percent. But for the second, each allows for a slip or two whose report depends on
// timing.
const FOUND_FLOOR: usize = 90;
const TRULY_WRONG_FLOOR: usize = 100;
const FIRST_FLOOR: usize = 90;
const AMONG_THREE_FLOOR: usize = 96;

/// Besides the shown game, a slip's state is compared on this many of the last that were run.
const GAMES_COMPARED: usize = 30;

#[derive(Debug)]
struct Slip {
    language: &'static str,
    /// Only a wrong answer is looked at for this.
    changes_state: bool,
    /// `None` if there is no divergence.
    names_a_wrong_variable: Option<bool>,
    rule_is_first: bool,
    rule_is_among_three: bool,
}

/// Of the held-out slips only the totals are printed, so that nothing is tuned to them.
pub(crate) fn measure(tuning: bool) -> Result<Vec<Figure>> {
    let list = if tuning { "watch-tuning/slips" } else { "watch-held-out/slips" };
    let mut slips = Vec::new();
    for (problem, wrong) in wrong_programs(list) {
        let slip = examine(problem, &wrong)?;
        if tuning {
            println!("{}/{}: {slip:?}", problem.name, wrong.name);
        }
        slips.push(slip);
    }
    // One language has too few slips for a floor to mean much.
    for language in LANGUAGES {
        let those: Vec<_> = slips.iter().filter(|slip| slip.language == language).collect();
        for (name, count, all, _) in shares(&those) {
            println!("{language}: {name}: {count} of {all}");
        }
    }
    let shares = shares(&slips.iter().collect::<Vec<_>>());
    Ok(shares.map(|(name, count, all, floor)| Figure::share(name, count, all, floor)).into())
}

/// Each with its name, its two counts and its floor.
fn shares(slips: &[&Slip]) -> [(&'static str, usize, usize, usize); 4] {
    let count = |holds: fn(&Slip) -> bool| slips.iter().filter(|slip| holds(slip)).count();
    [
        (
            "Wrong answers that change the state, and get a divergence",
            count(|it| it.changes_state && it.names_a_wrong_variable.is_some()),
            count(|it| it.changes_state),
            FOUND_FLOOR,
        ),
        (
            "Named variables that are truly wrong",
            count(|it| it.names_a_wrong_variable == Some(true)),
            count(|it| it.names_a_wrong_variable.is_some()),
            TRULY_WRONG_FLOOR,
        ),
        ("The right rule comes first", count(|it| it.rule_is_first), slips.len(), FIRST_FLOOR),
        (
            "It is among the three",
            count(|it| it.rule_is_among_three),
            slips.len(),
            AMONG_THREE_FLOOR,
        ),
    ]
}

fn examine(problem: &'static Problem, wrong: &Wrong) -> Result<Slip> {
    let source = SourceFile::new(&wrong.base, &wrong.text())?;
    let mut seen = Seen::default();
    let runner = source.build(Default::default());
    let spy = runner.map(|runner| Spy { runner, seen: &mut seen });
    let report = judge(problem, || spy, &Default::default(), |_| {})?;
    stop::check()?;

    let shown = report.counterexample().map(|it| &it.input);
    let inputs = shown.into_iter().chain(seen.inputs.iter().rev().take(GAMES_COMPARED));
    let divergence = report.finding().and_then(Finding::divergence).zip(seen.last_watched.as_ref());
    Ok(Slip {
        language: language_of(&wrong.base),
        changes_state: report.verdict() == Verdict::WrongAnswer
            && truth::changes_state(wrong, inputs)?,
        names_a_wrong_variable: divergence
            .map(|(it, run)| truth::is_wrong(it, run, wrong))
            .transpose()?,
        rule_is_first: wrong.breaks_any(report.rules().iter().take(1)),
        rule_is_among_three: wrong.breaks_any(report.rules().iter()),
    })
}

#[cfg(test)]
mod tests {
    use gridsim_testkit::programs::read_list;

    use super::examine;
    use crate::programs::PROBLEMS;

    #[test]
    #[ignore = "needs Python, g++ and Java"]
    fn each_style_of_program_is_watched_and_rightly_told() {
        for problem in PROBLEMS {
            let slips = read_list(problem.name, "watch-tuning/slips");
            for slips in slips.chunk_by(|a, b| a.base == b.base) {
                let named = slips
                    .iter()
                    .find_map(|it| examine(problem, it).unwrap().names_a_wrong_variable);
                assert_eq!(named, Some(true), "{}/{}", problem.name, slips[0].base);
            }
        }
    }
}
