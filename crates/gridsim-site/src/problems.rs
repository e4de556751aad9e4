//! The problems that the site offers.

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Lang, SolveError};
use serde_json::Value;

use crate::solving;

pub(crate) static ALL: [Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

pub(crate) struct Problem {
    pub(crate) for_the_judge: &'static gridsim_judge::Problem,
    pub(crate) solve: fn(&str, u32, Lang) -> Result<Value, SolveError>,
    reads: fn(&str) -> bool,
}

impl Problem {
    const fn of<G: Judgeable>() -> Self {
        Self {
            for_the_judge: gridsim_judge::Problem::of::<G>(),
            solve: solving::solve::<G>,
            reads: |text| {
                Games::<G>::new(text.as_bytes(), "")
                    .is_ok_and(|mut games| games.all(|it| it.is_ok()))
            },
        }
    }
}

pub(crate) fn named(name: &str) -> Option<&'static Problem> {
    ALL.iter().find(|problem| problem.for_the_judge.name == name)
}

/// The name of the problem whose games `text` holds.
pub(crate) fn of_text(text: &str) -> Option<&'static str> {
    ALL.iter().find(|problem| (problem.reads)(text)).map(|problem| problem.for_the_judge.name)
}
