//! How long a user waits for the command, and whether another build finds the same as soon.

use std::env;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result};
use gridsim_testkit::programs::edited;
use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::figure::Figure;
use crate::programs::{LANGUAGES, PROBLEMS, SourceFile, language_of, wrong_programs};
use crate::stop;

/// For the median wrong program of each of [`LANGUAGES`]. They allow for a slow machine and a debug
/// build, but not for Python or Java that is started afresh for each run.
const MOST_SECONDS: [f64; 3] = [6.0, 6.0, 15.0];
const MOST_SECONDS_TO_A_GAME: f64 = 5.0;
/// Beside another build. Less than this is noise.
const MOST_RATIO: f64 = 1.1;

struct Program {
    problem: &'static str,
    name: String,
    language: &'static str,
    source: SourceFile,
}

struct Judgement {
    /// The JSON report, less its times and memory.
    report: Value,
    seconds: f64,
    /// From the start, so with the build, until a failing game is shown.
    seconds_to_a_game: f64,
}

impl Judgement {
    fn is_accepted(&self) -> bool {
        self.report["verdict"] == "accepted"
    }
}

pub(crate) fn measure(other: Option<&Path>) -> Result<Vec<Figure>> {
    let own = env::current_exe()?.with_file_name(format!("gridsim{}", env::consts::EXE_SUFFIX));
    let mut all = Vec::new();
    let mut pairs = Vec::new();
    for (place, program) in programs()?.iter().enumerate() {
        // The builds take turns to go first.
        let before = other.filter(|_| place % 2 == 1).map(|it| judge(it, program)).transpose()?;
        let ours = judge(&own, program)?;
        let after = other.filter(|_| place % 2 == 0).map(|it| judge(it, program)).transpose()?;
        print!("{}/{}: {:.2} s", program.problem, program.name, ours.seconds);
        if let Some(theirs) = before.or(after) {
            let differing = differing_fields(&ours.report, &theirs.report);
            print!(", the other {:.2} s; fields that differ: {differing:?}", theirs.seconds);
            let finds_the_same = !differing.iter().any(|it| it == "verdict" || it == "finding");
            pairs.push((program.language, finds_the_same, ours.seconds / theirs.seconds));
        }
        println!();
        all.push((program.language, ours));
    }

    let mut figures = Vec::new();
    for (language, most) in LANGUAGES.into_iter().zip(MOST_SECONDS) {
        let wrong = all.iter().filter(|it| it.0 == language && !it.1.is_accepted()).map(|it| &it.1);
        let name = format!("{language}, {} wrong programs: median seconds", wrong.clone().count());
        figures.push(Figure::at_most(&name, median(wrong.clone().map(|it| it.seconds)), most));
        let to_a_game = median(wrong.map(|it| it.seconds_to_a_game));
        figures.push(Figure::at_most(
            &format!("{name} to a failing game"),
            to_a_game,
            MOST_SECONDS_TO_A_GAME,
        ));
        if other.is_some() {
            let ratio = median(pairs.iter().filter(|it| it.0 == language).map(|it| it.2));
            figures.push(Figure::at_most(
                &format!("{language}: median of our time over the other's"),
                ratio,
                MOST_RATIO,
            ));
        }
    }
    if other.is_some() {
        let same = pairs.iter().filter(|it| it.1).count();
        figures.push(Figure::share(
            "The same verdict and finding as the other",
            same,
            pairs.len(),
            100,
        ));
    }
    Ok(figures)
}

/// The right programs and the classes of bug. Only five classes are in Java, and three of those are
/// left-over state, so the Java slips of the tuning list are added.
fn programs() -> Result<Vec<Program>> {
    let program = |problem, name: &str, file_name: &str, text: String| {
        let source = SourceFile::new(file_name, &text)?;
        Ok(Program { problem, name: name.to_owned(), language: language_of(file_name), source })
    };
    let right = iproduct!(PROBLEMS, ["board.py", "lists.py", "solution.cpp", "Solution.java"]);
    let right = right.map(|(it, name)| program(it.name, name, name, edited(it.name, name, &[])));
    let java = wrong_programs("tuning").filter(|(_, it)| language_of(&it.base) == "Java");
    let wrong = wrong_programs("classes").chain(java);
    right
        .chain(wrong.map(|(problem, it)| program(problem.name, &it.name, &it.base, it.text())))
        .collect()
}

fn judge(gridsim: &Path, program: &Program) -> Result<Judgement> {
    let mut command = Command::new(gridsim);
    command.args(["judge", "--json", program.problem]).arg(&program.source.path);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("cannot start {gridsim:?}"))?;
    // The first thing on standard error is the failing game.
    let stderr = child.stderr.as_mut().context("it has a pipe")?;
    io::copy(&mut stderr.take(1), &mut io::sink())?;
    let seconds_to_a_game = start.elapsed().as_secs_f64();
    let output = child.wait_with_output()?;
    let seconds = start.elapsed().as_secs_f64();
    stop::check()?;
    let mut report: Value = serde_json::from_slice(&output.stdout)
        .with_context(|| format!("{gridsim:?} gave no report on {}", program.name))?;
    report["peak"].take();
    Ok(Judgement { report, seconds, seconds_to_a_game })
}

fn differing_fields(ours: &Value, theirs: &Value) -> Vec<String> {
    let fields = ours.as_object().into_iter().flatten();
    fields.filter(|&(name, value)| theirs[name] != *value).map(|(name, _)| name.clone()).collect()
}

/// Of nothing it is not a number, which keeps to no limit.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let sorted = values.sorted_by(f64::total_cmp).collect_vec();
    match sorted.len() {
        0 => f64::NAN,
        count => sorted[(count - 1) / 2].midpoint(sorted[count / 2]),
    }
}
