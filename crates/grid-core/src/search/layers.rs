//! A search's note on each node: one [`Marks`] for each state that it has met.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::marks::Marks;
use crate::{Bounds, Node};

/// States below this are found by number. Higher ones, such as sets of many keys, are too sparse.
const LISTED: u64 = 1024;

#[derive(Clone, Debug)]
pub(super) struct Layers<T> {
    bounds: Bounds,
    listed: Vec<Marks<T>>,
    sparse: BTreeMap<u64, Marks<T>>,
}

impl<T: Copy + Default> Layers<T> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, listed: Vec::new(), sparse: BTreeMap::new() }
    }

    #[inline]
    pub(super) fn get(&self, node: impl Node) -> T {
        let marks = match node.layer() {
            layer @ ..LISTED => self.listed.get(layer as usize),
            layer => self.sparse.get(&layer),
        };
        marks.map(|marks| marks.get(node.pos())).unwrap_or_default()
    }

    /// `None` outside the bounds.
    #[inline(always)]
    pub(super) fn get_mut(&mut self, node: impl Node) -> Option<&mut T> {
        let layer = node.layer();
        let is_listed = layer < self.listed.len() as u64;
        let marks = if is_listed { &mut self.listed[layer as usize] } else { self.other(layer) };
        marks.get_mut(node.pos())
    }

    #[cold]
    fn other(&mut self, layer: u64) -> &mut Marks<T> {
        let empty = Marks::new(self.bounds);
        if layer >= LISTED {
            return self.sparse.entry(layer).or_insert(empty);
        }
        self.listed.resize(layer as usize + 1, empty);
        &mut self.listed[layer as usize]
    }
}
