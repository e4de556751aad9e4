//! Going through the cells of a set.

use core::iter::FusedIterator;

use super::bits::WORD;
use crate::{BitGrid, Pos};

/// The cells in a [`BitGrid`], in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Members<'a> {
    set: &'a BitGrid,
    words_taken: usize,
    /// What is left of the last word taken.
    rest: u64,
}

impl Iterator for Members<'_> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        while self.rest == 0 {
            self.rest = *self.set.words.get(self.words_taken)?;
            self.words_taken += 1;
        }
        let lowest = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(self.set.bounds.pos_of((self.words_taken - 1) * WORD + lowest))
    }
}

impl FusedIterator for Members<'_> {}

impl BitGrid {
    /// The cells in the set, in reading order.
    pub fn iter(&self) -> Members<'_> {
        Members { set: self, words_taken: 0, rest: 0 }
    }
}

impl<'a> IntoIterator for &'a BitGrid {
    type Item = Pos;
    type IntoIter = Members<'a>;

    fn into_iter(self) -> Members<'a> {
        self.iter()
    }
}
