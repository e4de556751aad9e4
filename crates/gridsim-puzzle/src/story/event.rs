//! One thing that happens in a turn.

use grid_core::Pos;

use super::{Actor, Symbol};
use crate::Text;

/// One rule at work.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The rule's id in the problem's [`Rulebook`](crate::Rulebook).
    pub rule: &'static str,
    /// What happened and, for a choice, why.
    pub sentence: Text,
    /// The cell to look at, if it happens in one place. It may be off the board.
    pub at: Option<Pos>,
    /// The actors that it changed, as they are just after it.
    pub changes: Vec<Actor>,
    /// What to draw for it. Marks last until the turn ends.
    pub marks: Vec<Mark>,
}

impl Event {
    /// An event that changes and draws nothing yet.
    pub const fn new(rule: &'static str, sentence: Text) -> Self {
        Self { rule, sentence, at: None, changes: Vec::new(), marks: Vec::new() }
    }

    /// Says where it happens.
    #[must_use]
    pub fn at(mut self, cell: impl Into<Option<Pos>>) -> Self {
        self.at = cell.into();
        self
    }

    /// Adds actors that it changed.
    #[must_use]
    pub fn changing(mut self, actors: impl IntoIterator<Item = Actor>) -> Self {
        self.changes.extend(actors);
        self
    }

    /// Adds a mark.
    #[must_use]
    pub fn marking(
        mut self,
        symbol: &'static Symbol,
        cells: impl IntoIterator<Item = Pos>,
    ) -> Self {
        self.marks.push(Mark::new(symbol, cells));
        self
    }
}

/// A symbol drawn on each of some cells or, if it is a line or an arrow, through them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// What is drawn.
    pub symbol: &'static Symbol,
    /// Where. An arrow may end off the board.
    pub cells: Vec<Pos>,
}

impl Mark {
    /// `symbol` on `cells`.
    pub fn new(symbol: &'static Symbol, cells: impl IntoIterator<Item = Pos>) -> Self {
        Self { symbol, cells: cells.into_iter().collect() }
    }
}
