//! A runner as it starts, in one word, so that a vector can sift many.

use grid_core::{Dir4, Pos};

use crate::Runner;

/// The row in the high half. In the low half, twice the column, and one more if it faces down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start(u32);

impl Start {
    /// `pos` is on a board, and `facing` is right or down.
    #[inline(always)]
    pub(crate) fn new(pos: Pos, facing: Dir4) -> Self {
        Self((pos.row as u32) << 16 | (pos.col as u32) << 1 | u32::from(facing == Dir4::Down))
    }

    #[inline(always)]
    pub(crate) fn runner(self) -> Runner {
        let pos = Pos::new((self.0 >> 16) as i32, i32::from(self.0 as u16 >> 1));
        Runner { pos, facing: if self.0 & 1 == 1 { Dir4::Down } else { Dir4::Right } }
    }

    #[inline(always)]
    pub(crate) fn halves(self) -> u32 {
        self.0
    }
}
