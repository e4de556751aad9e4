//! A runner as it starts, in one word, so that a vector can sift many.

use std::iter;
use std::sync::Arc;

use grid_core::{Bounds, Dir4, Pos};

use crate::Runner;

/// The row in the high half. In the low half, twice the column, and one more if it faces down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// Its place among all starts on `board`: in reading order, and right before down.
    #[inline(always)]
    pub(crate) fn index(self, board: Bounds) -> usize {
        (self.0 >> 16) as usize * 2 * board.cols() + usize::from(self.0 as u16)
    }

    #[inline(always)]
    pub(crate) fn halves(self) -> u32 {
        self.0
    }
}

/// A game's runners and then its trees, as given: in order, and the trees perhaps repeated.
///
/// They share one allocation, since a short game takes no longer to solve than a few of those. An
/// engine shares it too, and leaves the runners beyond its reach where they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Starts {
    all: Arc<[Start]>,
    runners: usize,
}

impl Starts {
    /// Has `fill` write so many runners and so many trees. A tree is a start that faces right.
    #[inline(always)]
    pub(crate) fn new<E>(
        runners: usize,
        trees: usize,
        fill: impl FnOnce(&mut [Start], &mut [Start]) -> Result<(), E>,
    ) -> Result<Self, E> {
        let mut all: Arc<[Start]> = iter::repeat_n(Start::default(), runners + trees).collect();
        let (for_runners, for_trees) = Arc::make_mut(&mut all).split_at_mut(runners);
        fill(for_runners, for_trees)?;
        Ok(Self { all, runners })
    }

    #[inline]
    pub(crate) fn runners(&self) -> &[Start] {
        &self.all[..self.runners]
    }

    #[inline]
    pub(crate) fn trees(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.all[self.runners..].iter().map(|start| start.runner().pos)
    }
}
