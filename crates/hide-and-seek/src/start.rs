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
/// They share one allocation, which may be longer if it has served a game before. An engine shares it
/// too, and leaves the runners beyond its reach where they are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Starts {
    all: Arc<[Start]>,
    runners: usize,
    trees: usize,
}

impl Starts {
    /// Gives places for so many runners and so many trees, to be filled. A tree is a start that faces
    /// right.
    #[inline(always)]
    pub(crate) fn resize(&mut self, runners: usize, trees: usize) -> (&mut [Start], &mut [Start]) {
        (self.runners, self.trees) = (runners, trees);
        if self.all.len() < runners + trees {
            // Freed first, so that the new one can take its place.
            self.all = Arc::default();
            self.all = iter::repeat_n(Start::default(), runners + trees).collect();
        }
        Arc::make_mut(&mut self.all)[..runners + trees].split_at_mut(runners)
    }

    #[inline]
    pub(crate) fn runners(&self) -> &[Start] {
        &self.all[..self.runners]
    }

    #[inline]
    pub(crate) fn trees(&self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        self.all[self.runners..][..self.trees].iter().map(|start| start.runner().pos)
    }
}

impl PartialEq for Starts {
    fn eq(&self, other: &Self) -> bool {
        self.runners() == other.runners() && self.trees().eq(other.trees())
    }
}

impl Eq for Starts {}
