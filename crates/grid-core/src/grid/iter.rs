//! Going through a grid, by cells or by rows.

use core::iter::Zip;
use core::slice;

use crate::{Grid, Pos, Positions};

impl<T> Grid<T> {
    /// Every cell with its position, in reading order.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Pos, &T)> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    /// Every cell with its position, in reading order, to change.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid};
    /// let mut grid = Grid::filled(Bounds::square(2), 10);
    /// grid.iter_mut().for_each(|(pos, cell)| *cell += pos.row);
    /// assert_eq!(grid.cells(), [10, 10, 11, 11]);
    /// ```
    #[inline]
    pub fn iter_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> + ExactSizeIterator {
        self.into_iter()
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        let cols = self.bounds.cols();
        (0..self.bounds.rows()).map(move |row| &self.cells[row * cols..][..cols])
    }

    /// The rows, from the top, to change.
    ///
    /// ```
    /// let mut grid = grid_core::Grid::from_rows([[3, 1, 2], [9, 8, 7]])?;
    /// grid.rows_mut().for_each(|row| row.sort());
    /// assert_eq!(grid.into_vec(), [1, 2, 3, 7, 8, 9]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        let rows = self.cells.chunks_exact_mut(self.bounds.cols().max(1));
        RowsMut { left: self.bounds.rows(), rows }
    }
}

/// A grid with no columns still has its rows, which chunks alone would not give.
struct RowsMut<'a, T> {
    left: usize,
    rows: slice::ChunksExactMut<'a, T>,
}

impl<'a, T> Iterator for RowsMut<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.rows.next().unwrap_or_default())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<T> DoubleEndedIterator for RowsMut<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        Some(self.rows.next_back().unwrap_or_default())
    }
}

impl<T> ExactSizeIterator for RowsMut<'_, T> {}

/// As [`Grid::iter`].
impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Pos, &'a T);
    type IntoIter = Zip<Positions, slice::Iter<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.bounds.positions().zip(&self.cells)
    }
}

/// As [`Grid::iter_mut`].
impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Pos, &'a mut T);
    type IntoIter = Zip<Positions, slice::IterMut<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.bounds.positions().zip(&mut self.cells)
    }
}
