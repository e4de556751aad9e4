//! A game that a report may show.

use crate::problem::Game;
use crate::runs::outcome::Outcome;

#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) game: Game,
    /// Of a run in a fresh process.
    pub(crate) outcome: Outcome,
    /// The lowest turn count at which it fails, if that is known.
    pub(crate) first_wrong_turn: Option<u32>,
}

impl Example {
    pub(crate) fn new(game: Game, outcome: Outcome) -> Self {
        Self { game, outcome, first_wrong_turn: None }
    }
}
