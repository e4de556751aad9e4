//! Reading and writing the cells of a grid.

use core::ops::{Index, IndexMut};

use crate::error::index_outside;
use crate::{Grid, Offset, Pos, ShapeError};

impl<T> Grid<T> {
    /// The cell at `pos`, or `None` outside.
    #[inline]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<&T> {
        self.cells.get(self.bounds.slot(pos.into()))
    }

    /// The cell at `pos`, to change, or `None` outside.
    #[inline]
    pub fn get_mut(&mut self, pos: impl Into<Pos>) -> Option<&mut T> {
        self.cells.get_mut(self.bounds.slot(pos.into()))
    }

    /// All cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All cells, in reading order, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Puts `value` in every cell.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// Exchanges two cells.
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if either is not on the grid, which is then unchanged.
    #[inline]
    pub fn swap(&mut self, a: impl Into<Pos>, b: impl Into<Pos>) -> Result<(), ShapeError> {
        let (a, b) = (self.checked_slot(a.into())?, self.checked_slot(b.into())?);
        self.cells.swap(a, b);
        Ok(())
    }

    #[inline]
    pub(super) fn checked_slot(&self, pos: Pos) -> Result<usize, ShapeError> {
        let slot = self.bounds.slot(pos);
        if slot < self.cells.len() { Ok(slot) } else { Err(ShapeError::Outside(pos)) }
    }

    /// The first position in reading order whose cell passes `test`.
    ///
    /// ```
    /// # use grid_core::{Grid, Pos};
    /// let maze: Grid<char> = "..\nS.".parse()?;
    /// assert_eq!(maze.position(|&cell| cell == 'S'), Some(Pos::new(1, 0)));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn position(&self, test: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.cells.iter().position(test).map(|slot| self.bounds.pos_of(slot))
    }

    /// The cells that `steps` lead to from `pos`, with their positions, in the order of `steps`.
    /// Steps that end outside are left out.
    ///
    /// ```
    /// # use grid_core::{Dir4, Grid, Pos};
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// let around: Vec<_> = grid.neighbors(Pos::ORIGIN, Dir4::ALL).collect();
    /// assert_eq!(around, [(Pos::new(0, 1), &2), (Pos::new(1, 0), &3)]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    pub fn neighbors(
        &self,
        pos: impl Into<Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = (Pos, &T)> {
        let pos = pos.into();
        let bounds = self.bounds;
        let cells = self.cells();
        let from = bounds.local(pos);
        steps.into_iter().map(Into::into).filter_map(move |step| {
            Some((pos + step, cells.get(bounds.local_slot(from.after(step)))?))
        })
    }
}

/// Panics outside the bounds; [`Grid::get`] does not.
impl<T, P: Into<Pos>> Index<P> for Grid<T> {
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

/// Panics outside the bounds; [`Grid::get_mut`] does not.
impl<T, P: Into<Pos>> IndexMut<P> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: P) -> &mut T {
        let pos = pos.into();
        let slot = self.bounds.slot(pos);
        let Some(cell) = self.cells.get_mut(slot) else {
            index_outside(&self.bounds, self.bounds.local_wrapped(pos))
        };
        cell
    }
}
