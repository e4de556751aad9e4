//! Rotating and mirroring. Cells really move, so every grid keeps the one layout.

use alloc::vec::Vec;

use crate::{Bounds, Grid, ShapeError, Turn};

impl<T> Grid<T> {
    /// A copy with rows and columns exchanged: the cell at `(r, c)` goes to `(c, r)`.
    ///
    /// ```
    /// let grid: grid_core::Grid<char> = "abc\ndef".parse()?;
    /// assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self
    where
        T: Clone,
    {
        self.columns_as_rows(0..self.bounds.cols(), |rows| rows)
    }

    /// A copy turned by a quarter. It has the bounds of [`transposed`](Self::transposed), so a
    /// grid that starts at the origin stays there.
    ///
    /// ```
    /// # use grid_core::{Grid, Turn};
    /// let grid: Grid<char> = "abc\ndef".parse()?;
    /// assert_eq!(grid.rotated(Turn::Right).to_string(), "da\neb\nfc");
    /// assert_eq!(grid.rotated(Turn::Left).to_string(), "cf\nbe\nad");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn rotated(&self, turn: Turn) -> Self
    where
        T: Clone,
    {
        let cols = 0..self.bounds.cols();
        match turn {
            Turn::Left => self.columns_as_rows(cols.rev(), |rows| rows),
            Turn::Right => self.columns_as_rows(cols, Iterator::rev),
        }
    }

    /// Turns the square `area` by a quarter, in place.
    ///
    /// # Errors
    /// [`ShapeError::NotSquare`], or [`ShapeError::Outside`] if `area` sticks out of the grid.
    /// The grid is then unchanged.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid, Turn};
    /// let mut grid: Grid<char> = "ab.\ncd.".parse()?;
    /// grid.rotate_square(Bounds::square(2), Turn::Right)?;
    /// assert_eq!(grid.to_string(), "ca.\ndb.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rotate_square(&mut self, area: Bounds, turn: Turn) -> Result<(), ShapeError> {
        let side = area.rows();
        if side != area.cols() {
            return Err(ShapeError::NotSquare(area));
        }
        self.bounds.check_covers(area)?;
        if side < 2 {
            return Ok(());
        }
        let stride = self.bounds.cols();
        let square = &mut self.cells[self.bounds.slot(area.top_left())..];
        // A quarter turn is a transpose and a mirror; their order decides the side.
        if turn == Turn::Right {
            transpose_square(square, side, stride);
        }
        square.chunks_mut(stride).take(side).for_each(|row| row[..side].reverse());
        if turn == Turn::Left {
            transpose_square(square, side, stride);
        }
        Ok(())
    }

    /// Mirrors the grid, so that the first column becomes the last.
    pub fn flip_left_right(&mut self) {
        self.rows_mut().for_each(<[T]>::reverse);
    }

    /// Mirrors the grid, so that the first row becomes the last.
    pub fn flip_top_bottom(&mut self) {
        let mut rows = self.rows_mut();
        while let (Some(upper), Some(lower)) = (rows.next(), rows.next_back()) {
            upper.swap_with_slice(lower);
        }
    }

    /// A new row from each of `cols`, read down the rows as `order` arranges them.
    #[inline]
    fn columns_as_rows<'a, Rows: Iterator<Item = &'a [T]>>(
        &'a self,
        cols: impl Iterator<Item = usize>,
        order: impl Fn(core::slice::ChunksExact<'a, T>) -> Rows,
    ) -> Self
    where
        T: Clone,
    {
        let mut cells = Vec::with_capacity(self.cells.len());
        for col in cols {
            let rows = order(self.cells.chunks_exact(self.bounds.cols()));
            cells.extend(rows.map(move |row| row[col].clone()));
        }
        Self { bounds: self.bounds.transposed(), cells }
    }
}

/// Transposes the square that starts at `cells[0]`, whose rows are `stride` apart.
fn transpose_square<T>(cells: &mut [T], side: usize, stride: usize) {
    for index in 1..side {
        let (above, row) = cells.split_at_mut(index * stride);
        for (cell, row_above) in row[..index].iter_mut().zip(above.chunks_exact_mut(stride)) {
            core::mem::swap(cell, &mut row_above[index]);
        }
    }
}
