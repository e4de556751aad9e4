//! A search's note on each cell. Only a window round the cells met is stored, so a search that
//! stays near its source costs little on any board.

use crate::hint::cold_path;
use crate::{Bounds, Grid, Offset, Pos};

/// The first window reaches this far from the first cell.
const LEAST_MARGIN: usize = 7;

/// A grid of default values that takes memory as it is written.
#[derive(Clone, Debug)]
pub(super) struct Marks<T> {
    bounds: Bounds,
    /// Within `bounds`.
    window: Grid<T>,
}

impl<T: Copy + Default> Marks<T> {
    pub(super) fn new(bounds: Bounds) -> Self {
        Self { bounds, window: Grid::default() }
    }

    #[inline]
    pub(super) fn get(&self, pos: Pos) -> T {
        self.window.cells().get(self.slot(pos)).copied().unwrap_or_default()
    }

    /// `None` outside the bounds.
    #[inline]
    pub(super) fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let mut slot = self.slot(pos);
        if slot >= self.window.cells().len() {
            cold_path();
            if !self.bounds.contains(pos) {
                return None;
            }
            self.widen_to(pos);
            slot = self.slot(pos);
        }
        self.window.cells_mut().get_mut(slot)
    }

    /// Not `Bounds::slot`, which takes a corner away from the origin to be rare.
    #[inline]
    fn slot(&self, pos: Pos) -> usize {
        let window = self.window.bounds();
        window.local_slot(window.local_wrapped(pos))
    }

    /// Sides triple, so that all the copying costs less than the last window does.
    #[inline(never)]
    fn widen_to(&mut self, pos: Pos) {
        let old = self.window.bounds();
        let margin = |side: usize| side.max(LEAST_MARGIN) as i32;
        let margin = Offset::new(margin(old.rows()), margin(old.cols()));
        let (first, last) =
            if old.is_empty() { (pos, pos) } else { (old.top_left(), old.bottom_right()) };
        let corners = [first - margin, last + margin, pos].map(|pos| self.bounds.clamp(pos));
        let part = Bounds::around(corners).ok().filter(|part| part.area() < self.bounds.area() / 4);

        let mut wider = Grid::filled(part.unwrap_or(self.bounds), T::default());
        for (start, row) in old.col(first.col).zip(self.window.rows()) {
            let slot = wider.bounds().slot(start);
            wider.cells_mut()[slot..][..row.len()].copy_from_slice(row);
        }
        self.window = wider;
    }
}
