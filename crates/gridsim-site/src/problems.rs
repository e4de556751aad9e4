//! The problems that the site offers.

use gridsim_judge::OtherProblem;
use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Judgeable;
use gridsim_replay::Replayable;
use serde_json::Value;

use crate::python::Interpreter;
use crate::{judging, solving};

pub(crate) static ALL: [Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

pub(crate) struct Problem {
    pub(crate) name: &'static str,
    pub(crate) as_other: OtherProblem,
    pub(crate) solve: fn(&str, u32, Lang) -> Value,
    pub(crate) judge: fn(&str, &Interpreter) -> Value,
}

impl Problem {
    const fn of<G: Judgeable + Replayable>() -> Self {
        Self {
            name: G::NAME,
            as_other: OtherProblem::of::<G>(),
            solve: solving::solve::<G>,
            judge: judging::judge::<G>,
        }
    }
}

pub(crate) fn named(name: &str) -> Option<&'static Problem> {
    ALL.iter().find(|problem| problem.name == name)
}
