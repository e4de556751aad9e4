//! What the model and the engine tell about a game in play.

use std::fmt;

use grid_core::Pos;

/// A santa, between two turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Santa {
    /// Where it stands; `None` once it is out.
    pub pos: Option<Pos>,
    /// Its points so far.
    pub score: u32,
    /// Whether it is on the board and will skip its move in the next turn.
    pub is_stunned: bool,
}

/// A game's result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// Each santa's points, by id.
    pub scores: Vec<u32>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (nth, score) in self.scores.iter().enumerate() {
            if nth > 0 {
                f.write_str(" ")?;
            }
            score.fmt(f)?;
        }
        Ok(())
    }
}
