//! The right programs of `fixtures/programs`.

use std::{fmt, fs};

use anyhow::{Context, Result};
use gridsim_puzzle::judging::Dice;
use itertools::iproduct;
use serde::Deserialize;

use crate::language::Language;
use crate::mutate::{self, Mutant};
use crate::problems::{PROBLEMS, Problem};
use crate::store;

/// Each file, with its share of a problem's mutants. Python is by far the slowest to play.
const FILES: [(&str, Language, usize); 4] = [
    ("board.py", Language::Python, 1),
    ("lists.py", Language::Python, 1),
    ("solution.cpp", Language::Cpp, 5),
    ("Solution.java", Language::Java, 5),
];

pub(crate) struct Program {
    pub(crate) problem: Problem,
    pub(crate) file_name: &'static str,
    pub(crate) language: Language,
    pub(crate) source: String,
    share: usize,
    /// Its own stream of chance, so that a part of the measurement has the whole's mutants.
    stream: u64,
}

#[derive(Deserialize)]
struct Slips {
    program: Vec<Slip>,
}

#[derive(Deserialize)]
struct Slip {
    base: String,
    rules: Vec<String>,
    edits: Vec<(String, String)>,
}

impl Slip {
    /// Left-over state, which has no rule, never shows in one game, and a wrong turn limit seldom.
    fn shows_soon(&self) -> bool {
        self.rules.iter().any(|rule| rule != "turn-limit")
    }
}

impl Program {
    pub(crate) fn all() -> Result<Vec<Self>> {
        let load = |((problem, (file_name, language, share)), stream)| {
            let source = read(problem, file_name)?;
            Ok(Self { problem, file_name, language, source, share, stream })
        };
        iproduct!(PROBLEMS, FILES).zip(0..).map(load).collect()
    }

    /// How many of `total` mutants are this program's.
    pub(crate) fn quota(&self, total: usize) -> usize {
        let problems: usize = PROBLEMS.iter().map(|problem| problem.share).sum();
        let files: usize = FILES.iter().map(|(.., share)| share).sum();
        (total * self.problem.share * self.share).div_ceil(problems * files)
    }

    pub(crate) fn mutants(&self, seed: u64, count: usize) -> Vec<Mutant> {
        mutate::mutants(&self.source, self.language, Dice::new(seed, self.stream), count)
    }

    /// The first of the tuning slips in this program that small games soon show.
    pub(crate) fn known_wrong(&self) -> Result<String> {
        let slips: Slips = toml::from_str(&read(self.problem, "tuning.toml")?)?;
        let slip =
            slips.program.iter().find(|slip| slip.base == self.file_name && slip.shows_soon());
        let edits = &slip.with_context(|| format!("tuning.toml has no slip in {self}"))?.edits;
        Ok(edits.iter().fold(self.source.clone(), |text, (old, new)| text.replace(old, new)))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.problem.name, self.file_name)
    }
}

fn read(problem: Problem, file_name: &str) -> Result<String> {
    let path = store::workspace().join("fixtures/programs").join(problem.name).join(file_name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}
