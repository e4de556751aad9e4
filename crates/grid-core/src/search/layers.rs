//! One [`Marks`] for each state that a search has met, or for each few that lie together.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::marks::Marks;
use crate::{Bounds, Node};

/// So many are found by number. Higher ones, such as sets of many keys, are too sparse.
const LISTED: u64 = 1024;

#[derive(Clone, Debug)]
pub(super) struct Layers<T, N> {
    bounds: Bounds,
    /// Number 0, which is all that most searches need. Its place in `listed` stays empty.
    first: Marks<T, N>,
    listed: Vec<Marks<T, N>>,
    sparse: BTreeMap<u64, Marks<T, N>>,
}

impl<T: Copy + Default, N: Node> Layers<T, N> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, first: Marks::new(bounds), listed: Vec::new(), sparse: BTreeMap::new() }
    }

    #[inline(always)]
    pub(super) fn get(&self, node: N) -> T {
        let marks = match Self::number(node) {
            0 => Some(&self.first),
            number @ ..LISTED => self.listed.get(number as usize),
            number => self.sparse.get(&number),
        };
        marks.map(|marks| marks.get(node)).unwrap_or_default()
    }

    /// `None` outside the bounds.
    #[inline(always)]
    pub(super) fn get_mut(&mut self, node: N) -> Option<&mut T> {
        let marks = match Self::number(node) {
            0 => &mut self.first,
            number if number < self.listed.len() as u64 => &mut self.listed[number as usize],
            number => self.other(number),
        };
        marks.get_mut(node)
    }

    #[inline(always)]
    fn number(node: N) -> u64 {
        node.layer() / N::TOGETHER as u64
    }

    #[cold]
    fn other(&mut self, number: u64) -> &mut Marks<T, N> {
        let empty = Marks::new(self.bounds);
        if number >= LISTED {
            return self.sparse.entry(number).or_insert(empty);
        }
        self.listed.resize(number as usize + 1, empty);
        &mut self.listed[number as usize]
    }
}
