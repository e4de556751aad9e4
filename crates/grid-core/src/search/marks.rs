//! A search's note on each cell. Only a window round the cells met is stored, so a search that
//! stays near its source costs little on any board.

use alloc::vec;
use alloc::vec::Vec;

use crate::geometry::Local;
use crate::hint::cold_path;
use crate::{Bounds, Offset, Pos};

/// The first window reaches this far from the first cell.
const LEAST_MARGIN: usize = 7;

/// Default values that take memory as they are written.
#[derive(Clone, Debug)]
pub(super) struct Marks<T> {
    bounds: Bounds,
    /// Within `bounds`.
    window: Bounds,
    values: Vec<T>,
}

impl<T: Copy + Default> Marks<T> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, window: Bounds::default(), values: Vec::new() }
    }

    #[inline]
    pub(super) fn get(&self, pos: Pos) -> T {
        self.values.get(self.slot(pos)).copied().unwrap_or_default()
    }

    /// `None` outside the bounds.
    #[inline]
    pub(super) fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let mut slot = self.slot(pos);
        if slot >= self.values.len() {
            cold_path();
            if !self.bounds.contains(pos) {
                return None;
            }
            self.widen_to(pos);
            slot = self.slot(pos);
        }
        self.values.get_mut(slot)
    }

    /// `None` unless the window reaches as far from `pos` as any of `steps`, on every side.
    #[inline(always)]
    pub(super) fn around(
        &mut self,
        pos: Pos,
        steps: impl Iterator<Item = Offset>,
    ) -> Option<Around<'_, T>> {
        let length = |step: Offset| step.rows.unsigned_abs().max(step.cols.unsigned_abs());
        let reach = u64::from(steps.map(length).fold(0, u32::max));
        let (Local { row, col }, cols) = (self.window.local_wrapped(pos), self.window.cols());
        if row < reach
            || col < reach
            || !self.window.holds(Local { row: row + reach, col: col + reach })
        {
            cold_path();
            return None;
        }
        Some(Around { values: &mut self.values, slot: row as usize * cols + col as usize, cols })
    }

    pub(super) fn len(&self) -> usize {
        self.values.len()
    }

    /// Not `Bounds::slot`, which takes a corner away from the origin to be rare.
    #[inline]
    fn slot(&self, pos: Pos) -> usize {
        self.window.local_slot(self.window.local_wrapped(pos))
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
        let mut values = vec![T::default(); window.area()];
        let rows = self.values.chunks(old.cols().max(1));
        for (start, row) in old.col(first.col).zip(rows) {
            values[window.slot(start)..][..row.len()].copy_from_slice(row);
        }
        (self.window, self.values) = (window, values);
    }
}

/// The values near one cell, which need no test of the edges.
pub(super) struct Around<'a, T> {
    values: &'a mut [T],
    slot: usize,
    cols: usize,
}

impl<T> Around<'_, T> {
    /// For one of the steps that it was made for.
    #[inline(always)]
    pub(super) fn get_mut(&mut self, step: Offset) -> &mut T {
        let delta = step.rows as isize * self.cols as isize + step.cols as isize;
        &mut self.values[self.slot.wrapping_add_signed(delta)]
    }
}
