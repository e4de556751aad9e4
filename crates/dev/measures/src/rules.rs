//! How often the judge names the rule that a slip breaks.

use anyhow::Result;
use gridsim_judge::{Finding, Report, judge};

use crate::figure::Figure;
use crate::programs::{SourceFile, wrong_programs};
use crate::stop;

// The floors, in percent. Each allows for a few slips whose report depends on timing.
const FIRST_FLOOR: usize = 83;
const AMONG_THREE_FLOOR: usize = 93;
const SINGLED_OUT_FLOOR: usize = 93;
const RIGHTLY_SINGLED_OUT_FLOOR: usize = 80;

struct Slip {
    rule_is_first: bool,
    rule_is_among_three: bool,
    is_singled_out: bool,
}

/// Of the held-out slips only the totals are printed, so that nothing is tuned to them.
pub(crate) fn measure(tuning: bool) -> Result<Vec<Figure>> {
    let mut slips = Vec::new();
    for (problem, wrong) in wrong_programs(if tuning { "tuning" } else { "held-out" }) {
        let source = SourceFile::new(&wrong.base, &wrong.text())?;
        let report =
            judge(problem, || source.build(Default::default()), &Default::default(), |_| {})?;
        stop::check()?;
        if tuning {
            let finding = report.finding().map_or("accepted", Finding::id);
            println!(
                "{}/{}: {finding} {:?}, labelled {:?}",
                problem.name,
                wrong.name,
                report.rules(),
                wrong.rules
            );
        }
        slips.push(Slip {
            rule_is_first: wrong.breaks_any(report.rules().iter().take(1)),
            rule_is_among_three: wrong.breaks_any(report.rules().iter()),
            is_singled_out: singles_out_a_rule(&report),
        });
    }
    let count = |holds: fn(&Slip) -> bool| slips.iter().filter(|slip| holds(slip)).count();
    let all = slips.len();
    let singled_out = count(|it| it.is_singled_out);
    let rightly = count(|it| it.is_singled_out && it.rule_is_first);
    Ok(vec![
        Figure::share("The right rule comes first", count(|it| it.rule_is_first), all, FIRST_FLOOR),
        Figure::share(
            "It is among the three",
            count(|it| it.rule_is_among_three),
            all,
            AMONG_THREE_FLOOR,
        ),
        Figure::share("The report singles out one rule", singled_out, all, SINGLED_OUT_FLOOR),
        Figure::share("That is the right one", rightly, singled_out, RIGHTLY_SINGLED_OUT_FLOOR),
    ])
}

fn singles_out_a_rule(report: &Report) -> bool {
    match report.finding() {
        Some(Finding::Divergence { .. } | Finding::Mistake { .. } | Finding::Rule { .. }) => true,
        Some(Finding::Crash { divergence, contrast, .. }) => {
            divergence.is_some() || contrast.is_some()
        }
        _ => false,
    }
}
