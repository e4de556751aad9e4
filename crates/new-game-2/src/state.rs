//! What the model and the engine tell about a game in play.

use std::fmt;

use grid_core::{Dir4, Pos};

/// A piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Where it stands.
    pub pos: Pos,
    /// The way it faces.
    pub facing: Dir4,
}

/// A game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The turn in which four pieces stacked up. `None` is written as -1.
    pub ending_turn: Option<u32>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ending_turn.map_or(-1, i64::from).fmt(f)
    }
}
