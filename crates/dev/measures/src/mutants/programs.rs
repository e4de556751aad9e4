//! The right programs of `fixtures/programs`.

use std::{fmt, fs};

use anyhow::{Context, Result};
use gridsim_puzzle::judging::Dice;
use gridsim_testkit::programs::{Wrong, folder, read_list};
use itertools::iproduct;

use crate::mutants::language::Language;
use crate::mutants::mutate::{self, Mutant};
use crate::mutants::problems::{PROBLEMS, Problem};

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

impl Program {
    pub(crate) fn all() -> Result<Vec<Self>> {
        let load = |((problem, (file_name, language, share)), stream): ((Problem, _), _)| {
            let path = folder(problem.name).join(file_name);
            let source =
                fs::read_to_string(&path).with_context(|| format!("cannot read {path:?}"))?;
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
        // Left-over state, which has no rule, never shows in one game, and a wrong turn limit seldom.
        let shows_soon = |slip: &Wrong| slip.rules.iter().any(|rule| rule != "turn-limit");
        let slips = read_list(self.problem.name, "tuning");
        let slip = slips.iter().find(|slip| slip.base == self.file_name && shows_soon(slip));
        Ok(slip.with_context(|| format!("tuning.toml has no slip in {self}"))?.text())
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.problem.name, self.file_name)
    }
}
