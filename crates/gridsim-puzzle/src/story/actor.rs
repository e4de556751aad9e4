//! Someone on the board.

use grid_core::{Dir4, Pos};

use super::Symbol;

/// An actor at one moment. Its kind and number together tell it from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// What it is.
    pub kind: &'static Symbol,
    /// Its number, counted from 1, unless it is the only one of its kind.
    pub number: Option<u32>,
    /// Where it stands; `None` once it is out.
    pub pos: Option<Pos>,
    /// The way it faces, if it has a front.
    pub facing: Option<Dir4>,
    /// How many are below it, if actors stack in order.
    pub level: Option<u32>,
    /// Its points, if it scores.
    pub score: Option<u64>,
    /// A passing condition, such as being stunned.
    pub status: Option<&'static Symbol>,
}

impl Actor {
    /// An actor with nothing but a place. Set the other fields as they apply.
    pub const fn new(kind: &'static Symbol, pos: Option<Pos>) -> Self {
        Self { kind, number: None, pos, facing: None, level: None, score: None, status: None }
    }

    /// One of several of its kind, by its `index` counted from 0.
    pub const fn nth(kind: &'static Symbol, index: usize, pos: Option<Pos>) -> Self {
        Self { number: Some(index as u32 + 1), ..Self::new(kind, pos) }
    }
}
