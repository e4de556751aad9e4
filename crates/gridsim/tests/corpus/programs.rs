//! The judge's report on a program of `fixtures/programs`.

use std::path::PathBuf;
use std::time::Instant;

use gridsim_judge::{Failure, Options, Submission};
use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Judgeable;
use gridsim_testkit::programs::{Wrong, read_list};
use serde::Deserialize;

/// The JSON report, and what only the text says.
#[derive(Deserialize)]
pub(crate) struct Judged {
    pub(crate) verdict: String,
    pub(crate) games_run: usize,
    pub(crate) input: Option<String>,
    pub(crate) rules: Vec<String>,
    pub(crate) finding: Option<String>,
    #[serde(skip)]
    pub(crate) names_a_rule: bool,
    #[serde(skip)]
    pub(crate) seconds: f64,
}

pub(crate) fn judged<G: Judgeable>(source: PathBuf) -> Judged {
    let start = Instant::now();
    let report =
        gridsim_judge::judge::<G>(&Submission::Source(source), &Options::default(), |_| {})
            .unwrap();
    Judged {
        names_a_rule: matches!(
            report.failure(),
            Some(
                Failure::Divergence { .. }
                    | Failure::Crash { divergence: Some(_), .. }
                    | Failure::Mistake { .. }
                    | Failure::Rule { .. }
                    | Failure::Crash { contrast: Some(_), .. }
            )
        ),
        seconds: start.elapsed().as_secs_f64(),
        ..serde_json::from_str(&report.to_json(Lang::En)).unwrap()
    }
}

/// Judges each program of a list such as `classes`, and prints a line for it.
pub(crate) fn judge_list<G: Judgeable>(list: &str) -> Vec<(Wrong, Judged)> {
    let judge_one = |wrong: Wrong| {
        let scratch = tempfile::tempdir().unwrap();
        let report = judged::<G>(wrong.write(scratch.path()));
        println!("{}/{}: {}", G::NAME, wrong.name, summary(&wrong, &report));
        (wrong, report)
    };
    read_list::<G>(list).into_iter().map(judge_one).collect()
}

impl Judged {
    /// Whether one of the program's bugs is in a rule among the `first` few.
    pub(crate) fn names(&self, wrong: &Wrong, first: usize) -> bool {
        wrong.breaks_any(self.rules.iter().take(first))
    }
}

fn summary(wrong: &Wrong, report: &Judged) -> String {
    let Judged { verdict, games_run, rules, seconds, .. } = report;
    let lines = report.input.as_deref().unwrap_or_default().lines().count();
    let finding = report.finding.as_deref().unwrap_or_default();
    let place = (1..=3).find(|&first| report.names(wrong, first));
    format!(
        "{verdict} at game {games_run}, {lines} lines, {seconds:.1} s; {finding} {rules:?}, \
         labelled {:?}, place {place:?}",
        wrong.rules
    )
}
