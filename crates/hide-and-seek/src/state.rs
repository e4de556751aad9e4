//! What the model and the engine tell about a game in play.

use std::fmt;

use grid_core::{Dir4, Pos};

/// A runner that has not been caught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Runner {
    /// Where it stands.
    pub pos: Pos,
    /// The way it faces.
    pub facing: Dir4,
}

/// The seeker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seeker {
    /// Where it stands.
    pub pos: Pos,
    /// The way it looks, which is the way of its next step.
    pub facing: Dir4,
}

/// A game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// The sum, over the runners caught, of the turn in which each was caught.
    pub score: u64,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score.fmt(f)
    }
}
