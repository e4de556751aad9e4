//! A search's note on each node. Only a window round the cells met is stored, so a search that
//! stays near its source costs little on any board.

use alloc::vec;
use alloc::vec::Vec;
use core::marker::PhantomData;

use crate::hint::cold_path;
use crate::{Bounds, Node, Offset, Pos};

/// The first window reaches this far from the first cell.
const LEAST_MARGIN: usize = 7;

/// Default values that take memory as they are written: for each cell, those of the layers that lie
/// together.
#[derive(Clone, Debug)]
pub(super) struct Marks<T, N = Pos> {
    bounds: Bounds,
    /// Within `bounds`.
    window: Bounds,
    values: Vec<T>,
    node: PhantomData<fn(N)>,
}

impl<T: Copy + Default, N: Node> Marks<T, N> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, window: Bounds::new(0, 0), values: Vec::new(), node: PhantomData }
    }

    #[inline]
    pub(super) fn get(&self, node: N) -> T {
        self.values.get(self.slot(node)).copied().unwrap_or_default()
    }

    /// `None` outside the bounds.
    #[inline]
    pub(super) fn get_mut(&mut self, node: N) -> Option<&mut T> {
        let mut slot = self.slot(node);
        if slot >= self.values.len() {
            cold_path();
            if !self.bounds.contains(node.pos()) {
                return None;
            }
            self.widen_to(node.pos());
            slot = self.slot(node);
        }
        self.values.get_mut(slot)
    }

    /// Not `Bounds::slot`, which takes a corner away from the origin to be rare.
    #[inline]
    fn slot(&self, node: N) -> usize {
        let cell = self.window.local_slot(self.window.local_wrapped(node.pos()));
        if cell >= self.values.len() / N::TOGETHER {
            cold_path();
            return usize::MAX;
        }
        cell * N::TOGETHER + (node.layer() % N::TOGETHER as u64) as usize
    }

    /// Sides triple, so that all the copying costs less than the last window does.
    #[inline(never)]
    fn widen_to(&mut self, pos: Pos) {
        let old = self.window;
        let margin = |side: usize| side.max(LEAST_MARGIN) as i32;
        let margin = Offset::new(margin(old.rows()), margin(old.cols()));
        let (first, last) =
            if old.is_empty() { (pos, pos) } else { (old.top_left(), old.bottom_right()) };
        let corners = [first - margin, last + margin, pos].map(|pos| self.bounds.clamp(pos));
        let part = Bounds::around(corners).ok().filter(|part| part.area() < self.bounds.area() / 4);

        let window = part.unwrap_or(self.bounds);
        let mut values = vec![T::default(); window.area().saturating_mul(N::TOGETHER)];
        let rows = self.values.chunks(old.cols().max(1) * N::TOGETHER);
        for (start, row) in old.col(first.col).zip(rows) {
            values[window.slot(start) * N::TOGETHER..][..row.len()].copy_from_slice(row);
        }
        (self.window, self.values) = (window, values);
    }
}
