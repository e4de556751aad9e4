//! The two forms in which programs take games, and how a contest compares outputs.

use std::fmt::Display;

/// How a program takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One game in, its answer out.
    Single,
    /// The exam's: `T` and T games in, `#t answer` out.
    Batch,
}

impl Form {
    /// What the command line calls them.
    pub const NAMES: [&str; 2] = ["single", "batch"];

    /// The one of that name; otherwise [`Self::Single`].
    pub fn named(name: &str) -> Self {
        if name == "batch" { Self::Batch } else { Self::Single }
    }

    /// What such a program reads.
    pub fn input(self, games: &[impl Display]) -> String {
        let text: String = games.iter().map(ToString::to_string).collect();
        match self {
            Self::Single => text,
            Self::Batch => format!("{}\n{text}", games.len()),
        }
    }

    /// What it prints.
    pub fn output(self, answers: impl IntoIterator<Item = impl Display>) -> String {
        let line = |(number, answer)| match self {
            Self::Single => format!("{answer}\n"),
            Self::Batch => format!("#{number} {answer}\n"),
        };
        (1..).zip(answers).map(line).collect()
    }
}

/// Whether two outputs differ only in their white space.
pub fn same_tokens(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}
