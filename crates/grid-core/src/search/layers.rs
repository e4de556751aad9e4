//! One [`Marks`] for each state that a search has met, found by the state's hash.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{iter, mem};

use super::marks::Marks;
use crate::{Bounds, Node};

/// With so many places, all facings get their own.
const LEAST_PLACES: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Layers<T, N> {
    bounds: Bounds,
    /// The one layer of nodes that have no state.
    only: Marks<T>,
    /// Each layer with a node of it, at the first free place from its hash on. The length is 0 or
    /// a power of two, and at most half is filled.
    table: Vec<Option<(N, Marks<T>)>>,
    filled: usize,
}

impl<T: Copy + Default, N: Node> Layers<T, N> {
    const HAS_STATE: bool = size_of::<N::State>() > 0;

    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, only: Marks::new(bounds), table: Vec::new(), filled: 0 }
    }

    #[inline(always)]
    pub(super) fn get(&self, node: N) -> T {
        if !Self::HAS_STATE {
            return self.only.get(node.pos());
        }
        match self.table.get(self.home(node)) {
            Some(Some((known, marks))) if known.state() == node.state() => marks.get(node.pos()),
            _ => self.get_elsewhere(node),
        }
    }

    /// `None` outside the bounds.
    #[inline(always)]
    pub(super) fn get_mut(&mut self, node: N) -> Option<&mut T> {
        self.layer_mut(node).get_mut(node.pos())
    }

    /// The layer of `node`, which is made if it is new.
    #[inline(always)]
    pub(super) fn layer_mut(&mut self, node: N) -> &mut Marks<T> {
        if !Self::HAS_STATE {
            return &mut self.only;
        }
        let mut place = self.home(node);
        if !matches!(self.table.get(place), Some(Some((known, _))) if known.state() == node.state())
        {
            place = self.place_with_room(node);
        }
        &mut self.table[place].get_or_insert_with(|| (node, Marks::new(self.bounds))).1
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Where the search for the layer of `node` begins, and mostly ends.
    #[inline(always)]
    fn home(&self, node: N) -> usize {
        let mut hasher = StateHasher(0);
        node.state().hash(&mut hasher);
        // A state of one byte, such as a facing, has too few values to need mixing.
        let hash = if size_of::<N::State>() == 1 { hasher.0 } else { hasher.finish() };
        hash as usize & self.table.len().wrapping_sub(1)
    }

    /// Where the layer of `node` is, or else where it would go.
    fn place(&self, node: N) -> usize {
        let mut place = self.home(node);
        while let Some(Some((known, _))) = self.table.get(place)
            && known.state() != node.state()
        {
            place = (place + 1) & (self.table.len() - 1);
        }
        place
    }

    #[cold]
    fn get_elsewhere(&self, node: N) -> T {
        let layer = self.table.get(self.place(node)).and_then(Option::as_ref);
        layer.map(|(_, marks)| marks.get(node.pos())).unwrap_or_default()
    }

    /// Like [`Self::place`], for a caller who will fill it if it is free.
    #[cold]
    fn place_with_room(&mut self, node: N) -> usize {
        if 2 * self.filled >= self.table.len() {
            let places = LEAST_PLACES.max(2 * self.table.len());
            let larger = iter::repeat_with(|| None).take(places).collect();
            for layer in mem::replace(&mut self.table, larger).into_iter().flatten() {
                let place = self.place(layer.0);
                self.table[place] = Some(layer);
            }
        }
        let place = self.place(node);
        self.filled += usize::from(self.table[place].is_none());
        place
    }
}

/// The last field, added to a mix of those before it.
struct StateHasher(u64);

impl Hasher for StateHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = self.finish().wrapping_add(u64::from_le_bytes(word));
        }
    }

    /// The halves of a wide product, so that the lowest bits depend on all bits of the state.
    #[inline]
    fn finish(&self) -> u64 {
        /// 2⁶⁴ divided by the golden ratio.
        const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
        let product = u128::from(self.0) * MULTIPLIER;
        product as u64 ^ (product >> 64) as u64
    }
}
