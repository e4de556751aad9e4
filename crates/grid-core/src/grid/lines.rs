//! Single rows and columns: reading them, adding them and taking them out.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use crate::{Bounds, Grid, Int, Pos, ShapeError};

impl<T> Grid<T> {
    /// The cells of one row, from the left. Empty if the row is outside.
    ///
    /// ```
    /// let mut grid = grid_core::Grid::from_rows([[3, 2, 1],
    ///                                            [4, 5, 6]])?;
    /// grid.row_mut(0).sort();
    /// assert_eq!(grid.row(0), [1, 2, 3]);
    /// assert_eq!(grid.row(2), []);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    pub fn row(&self, row: impl Int) -> &[T] {
        &self.cells[self.row_slots(row.coordinate())]
    }

    /// Like [`row`](Self::row), to change.
    #[inline]
    pub fn row_mut(&mut self, row: impl Int) -> &mut [T] {
        let slots = self.row_slots(row.coordinate());
        &mut self.cells[slots]
    }

    /// The cells of one column, from the top. Empty if the column is outside.
    ///
    /// ```
    /// let mut grid = grid_core::Grid::from_rows([[1, 2, 3],
    ///                                            [4, 5, 6]])?;
    /// grid.col_mut(2).for_each(|cell| *cell = 0);
    /// assert!(grid.col(1).eq(&[2, 5]));
    /// assert!(grid.cols().map(|col| col.sum::<i32>()).eq([5, 7, 0]));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    pub fn col(
        &self,
        col: impl Int,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.cells[self.col_start(col.coordinate())..].iter().step_by(self.bounds.cols().max(1))
    }

    /// Like [`col`](Self::col), to change.
    #[inline]
    pub fn col_mut(
        &mut self,
        col: impl Int,
    ) -> impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator {
        let start = self.col_start(col.coordinate());
        self.cells[start..].iter_mut().step_by(self.bounds.cols().max(1))
    }

    /// Each [`col`](Self::col), from the left.
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<Item: DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone>
    + ExactSizeIterator
    + Clone {
        let first = self.bounds.top_left().col;
        (first..first + self.bounds.size().cols).map(|col| self.col(col))
    }

    /// Makes `cells` the row `row`, and moves the rows from there on down. One past the last row
    /// adds it at the bottom. A grid of no rows and no columns takes any length.
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if it would leave a gap, [`ShapeError::CellCount`] for the wrong
    /// length, or [`ShapeError::TooLarge`]. The grid is then unchanged.
    ///
    /// ```
    /// let mut well: grid_core::Grid<char> = "o..\n\
    ///                                        ooo".parse()?;
    /// assert_eq!(well.remove_row(1)?, ['o'; 3]);
    /// well.insert_row(0, ['.'; 3])?;
    /// assert_eq!(well.to_string(), "...\n\
    ///                               o..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn insert_row(
        &mut self,
        row: impl Int,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let start = Pos::new(row, self.bounds.top_left().col);
        let cells = Vec::from_iter(cells);
        let (index, bounds) = with_row(self.bounds, start, cells.len())?;
        let slot = index * bounds.cols();
        self.cells.splice(slot..slot, cells);
        self.bounds = bounds;
        Ok(())
    }

    /// Takes a row out, and moves those below it up. See [`insert_row`](Self::insert_row).
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if there is no such row.
    pub fn remove_row(&mut self, row: impl Int) -> Result<Vec<T>, ShapeError> {
        let start = Pos::new(row, self.bounds.top_left().col);
        let (index, bounds) = without_row(self.bounds, start)?;
        self.bounds = bounds;
        Ok(self.cells.drain(index * bounds.cols()..(index + 1) * bounds.cols()).collect())
    }

    /// Like [`insert_row`](Self::insert_row) for a column, whose cells are given from the top.
    ///
    /// # Errors
    /// As for `insert_row`.
    ///
    /// ```
    /// let mut grid: grid_core::Grid<char> = "ab\n\
    ///                                        cd".parse()?;
    /// let first = grid.remove_col(0)?;
    /// grid.insert_col(1, first)?;
    /// assert_eq!(grid.to_string(), "ba\n\
    ///                               dc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn insert_col(
        &mut self,
        col: impl Int,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let start = Pos::new(col, self.bounds.top_left().row);
        let cells = Vec::from_iter(cells);
        let (index, bounds) =
            with_row(self.bounds.transposed(), start, cells.len()).map_err(transposed)?;
        let mut old = mem::replace(&mut self.cells, Vec::with_capacity(bounds.area())).into_iter();
        for cell in cells {
            self.cells.extend(old.by_ref().take(index));
            self.cells.push(cell);
            self.cells.extend(old.by_ref().take(self.bounds.cols() - index));
        }
        self.bounds = bounds.transposed();
        Ok(())
    }

    /// Takes a column out, and moves those after it left. See [`insert_col`](Self::insert_col).
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if there is no such column.
    pub fn remove_col(&mut self, col: impl Int) -> Result<Vec<T>, ShapeError> {
        let start = Pos::new(col, self.bounds.top_left().row);
        let (index, bounds) = without_row(self.bounds.transposed(), start).map_err(transposed)?;
        let mut cols = (0..self.bounds.cols()).cycle();
        self.bounds = bounds.transposed();
        Ok(self.cells.extract_if(.., |_| cols.next() == Some(index)).collect())
    }

    #[inline]
    fn row_slots(&self, row: i32) -> Range<usize> {
        let first = self.checked_slot(Pos::new(row, self.bounds.top_left().col));
        first.map_or(0..0, |slot| slot..slot + self.bounds.cols())
    }

    #[inline]
    fn col_start(&self, col: i32) -> usize {
        self.checked_slot(Pos::new(self.bounds.top_left().row, col)).unwrap_or(self.cells.len())
    }
}

/// How many rows come before a new one that begins at `start`, and the bounds with it.
fn with_row(bounds: Bounds, start: Pos, length: usize) -> Result<(usize, Bounds), ShapeError> {
    let (index, rows, cols) = (bounds.local(start).row, bounds.rows(), bounds.cols());
    if index > rows as u64 {
        return Err(ShapeError::Outside(start));
    }
    if length != cols && (rows, cols) != (0, 0) {
        return Err(ShapeError::CellCount { expected: cols, found: length });
    }
    Ok((index as usize, bounds.resized(rows + 1, length)?))
}

/// How many rows come before the one that begins at `start`, and the bounds without it.
fn without_row(bounds: Bounds, start: Pos) -> Result<(usize, Bounds), ShapeError> {
    let index = bounds.local(start).row;
    if index >= bounds.rows() as u64 {
        return Err(ShapeError::Outside(start));
    }
    Ok((index as usize, bounds.resized(bounds.rows() - 1, bounds.cols())?))
}

/// A column is checked as a row of the transposed bounds.
fn transposed(error: ShapeError) -> ShapeError {
    match error {
        ShapeError::Outside(pos) => ShapeError::Outside(pos.transposed()),
        other => other,
    }
}
