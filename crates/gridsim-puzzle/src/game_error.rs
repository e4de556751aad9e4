//! Why some values are not a game, whether they came as text or typed.

use std::fmt;
use std::ops::RangeInclusive;

use grid_core::{Bounds, Pos};

use crate::{Lang, Text, words};

/// Values that do not make a game: a cell off the board, two actors on one cell, and the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError {
    // Boxed so that the results in the readers' inner loops fit two registers.
    message: Box<Text>,
    field: usize,
}

impl GameError {
    /// Blames number `field` of a record, counted from 0. The reader points at it.
    #[cold]
    pub fn new(field: usize, message: Text) -> Self {
        Self { message: Box::new(message), field }
    }

    /// Refuses a cell that is off a square board. Its row is number `field` of the record.
    #[inline]
    pub fn check_cell(bounds: Bounds, cell: Pos, field: usize) -> Result<(), Self> {
        if bounds.contains(cell) {
            Ok(())
        } else {
            Err(Self::off_board(bounds.rows(), cell, field))
        }
    }

    /// It takes only the side, since whole bounds would be copied for it in every round of a loop.
    #[cold]
    fn off_board(side: usize, cell: Pos, field: usize) -> Self {
        let bounds = Bounds::square(side);
        let row_is_fine = bounds.contains(Pos::new(cell.row, 0));
        Self::new(field + usize::from(row_is_fine), words::off_board(bounds, cell))
    }

    /// What is wrong.
    pub fn message(&self, lang: Lang) -> &str {
        self.message.get(lang)
    }

    pub(crate) fn into_parts(self) -> (usize, Text) {
        (self.field, *self.message)
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for GameError {}

/// A number in a game's first line, such as the side of the board.
#[derive(Clone, Debug)]
pub struct Quantity {
    field: usize,
    name: Text,
}

impl Quantity {
    /// Number `field` of the first line, counted from 0, and what to call it.
    pub const fn new(field: usize, name: Text) -> Self {
        Self { field, name }
    }

    /// Refuses a value outside the range that is solved.
    #[inline]
    pub fn check(
        &self,
        value: impl Into<i64>,
        range: RangeInclusive<u32>,
    ) -> Result<u32, GameError> {
        let value = value.into();
        if (i64::from(*range.start())..=i64::from(*range.end())).contains(&value) {
            Ok(value as u32)
        } else {
            Err(self.refuse(value, range))
        }
    }

    #[cold]
    fn refuse(&self, value: i64, range: RangeInclusive<u32>) -> GameError {
        GameError::new(self.field, words::outside(&self.name, value, &range))
    }

    /// Says so, if a value is outside the range that the contest allows.
    pub fn breach(&self, value: u32, range: RangeInclusive<u32>) -> Option<Text> {
        (!range.contains(&value)).then(|| words::outside_contest(&self.name, value, &range))
    }
}
