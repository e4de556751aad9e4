//! The programs of `fixtures/programs`, and the judge's report on each.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use gridsim_judge::{Failure, Options, Submission};
use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Judgeable;
use serde::Deserialize;

#[derive(Deserialize)]
struct List {
    program: Vec<Wrong>,
}

/// A wrong program, as edits to a right one.
#[derive(Deserialize)]
pub(crate) struct Wrong {
    pub(crate) name: String,
    pub(crate) base: String,
    pub(crate) rules: Vec<String>,
    edits: Vec<(String, String)>,
}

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

pub(crate) fn folder<G: Judgeable>() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/programs").join(G::NAME)
}

/// A right program with each old text, which occurs once, replaced by the new.
pub(crate) fn edited<G: Judgeable>(base: &str, edits: &[(&str, &str)]) -> String {
    let right = fs::read_to_string(folder::<G>().join(base)).unwrap();
    edits.iter().fold(right, |text, (old, new)| {
        assert_eq!(text.matches(old).count(), 1, "{base}: {old}");
        text.replace(old, new)
    })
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
                Failure::Mistake { .. }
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
        let report = judged::<G>(wrong.write::<G>(scratch.path()));
        println!("{}/{}: {}", G::NAME, wrong.name, summary(&wrong, &report));
        (wrong, report)
    };
    read_list::<G>(list).into_iter().map(judge_one).collect()
}

pub(crate) fn read_list<G: Judgeable>(list: &str) -> Vec<Wrong> {
    let list = fs::read_to_string(folder::<G>().join(list).with_extension("toml")).unwrap();
    toml::from_str::<List>(&list).unwrap().program
}

impl Wrong {
    /// Writes its source into `scratch`, and returns the path.
    pub(crate) fn write<G: Judgeable>(&self, scratch: &Path) -> PathBuf {
        let source = scratch.join(&self.base);
        let edits = self.edits.iter().map(|(old, new)| (&**old, &**new)).collect::<Vec<_>>();
        fs::write(&source, edited::<G>(&self.base, &edits)).unwrap();
        source
    }

    /// Whether one of its bugs is in a rule among the report's `first` few.
    pub(crate) fn is_among(&self, first: usize, report: &Judged) -> bool {
        report.rules.iter().take(first).any(|rule| self.rules.contains(rule))
    }
}

fn summary(wrong: &Wrong, report: &Judged) -> String {
    let Judged { verdict, games_run, rules, seconds, .. } = report;
    let lines = report.input.as_deref().unwrap_or_default().lines().count();
    let finding = report.finding.as_deref().unwrap_or_default();
    let place = (1..=3).find(|&first| wrong.is_among(first, report));
    format!(
        "{verdict} at game {games_run}, {lines} lines, {seconds:.1} s; {finding} {rules:?}, \
         labelled {:?}, place {place:?}",
        wrong.rules
    )
}
