//! The two forms in which programs take games.

use std::fmt::Display;

use itertools::Itertools;

use crate::problem::Game;

/// How a program takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One game in, its answer out.
    Single,
    /// The exam's: `T` and T games in, `#t answer` out.
    Batch,
}

impl Form {
    pub(crate) fn input(self, games: &[Game]) -> String {
        match self {
            Self::Single => games.iter().join(""),
            Self::Batch => format!("{}\n{}", games.len(), games.iter().format("")),
        }
    }

    pub(crate) fn expected(self, games: &[Game]) -> String {
        self.output(games.iter().map(|game| game.answer()))
    }

    pub(crate) fn output(self, answers: impl IntoIterator<Item = impl Display>) -> String {
        let line = |(number, answer)| match self {
            Self::Single => format!("{answer}\n"),
            Self::Batch => format!("#{number} {answer}\n"),
        };
        (1..).zip(answers).map(line).collect()
    }
}
