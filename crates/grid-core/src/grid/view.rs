//! Looking at a part of a grid.

use core::ops::Index;

use crate::error::index_outside;
use crate::{Bounds, Grid, Pos};

/// A borrowed rectangle of a [`Grid`]. Its cells keep the positions they have in the grid.
///
/// ```
/// use grid_core::{Bounds, Grid, Pos};
///
/// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
/// let corner = grid.view(Bounds::square(2).at(Pos::new(1, 1))?);
/// assert_eq!(corner.to_string(), "ef\nhi");
/// assert_eq!(corner[Pos::new(1, 1)], 'e');
/// assert_eq!(corner.get(Pos::ORIGIN), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct View<'a, T> {
    grid: &'a Grid<T>,
    /// Within the grid's bounds.
    bounds: Bounds,
}

impl<T> Grid<T> {
    /// The part of the grid that lies in `area`, which may be nothing.
    pub fn view(&self, area: Bounds) -> View<'_, T> {
        View { grid: self, bounds: self.bounds.intersection(area).unwrap_or_default() }
    }
}

impl<'a, T> View<'a, T> {
    /// The positions in view.
    #[inline]
    pub const fn bounds(self) -> Bounds {
        self.bounds
    }

    /// The cell at `pos`, or `None` outside the view.
    #[inline]
    pub fn get(self, pos: impl Into<Pos>) -> Option<&'a T> {
        let pos = pos.into();
        self.grid.get(pos).filter(|_| self.bounds.contains(pos))
    }

    /// The rows, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        let starts = self.bounds.col(self.bounds.top_left().col);
        starts.map(move |pos| &self.grid.cells[self.grid.bounds.slot(pos)..][..self.bounds.cols()])
    }

    /// Every cell with its position, in reading order.
    pub fn iter(self) -> impl Iterator<Item = (Pos, &'a T)> + Clone {
        self.bounds.positions().zip(self.rows().flatten())
    }

    /// A copy, with the same bounds. [`Grid::at_origin`] moves it.
    pub fn to_grid(self) -> Grid<T>
    where
        T: Clone,
    {
        Grid::from_fn(self.bounds, |pos| self.grid[pos].clone())
    }
}

// Derived, these two would ask the same of `T`.
impl<T> Copy for View<'_, T> {}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Panics outside the view; [`View::get`] does not.
impl<T, P: Into<Pos>> Index<P> for View<'_, T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, pos: P) -> &T {
        let pos = pos.into();
        let Some(cell) = self.get(pos) else {
            index_outside(&self.bounds, self.bounds.local_wrapped(pos))
        };
        cell
    }
}
