//! The dense grid: one value for each cell, always in reading order.

mod access;
mod along;
mod iter;
mod lines;
mod parse;
mod print;
mod transform;
mod view;

use alloc::vec;
use alloc::vec::Vec;

pub use along::Mobility;
pub use parse::{ParseError, ParseErrorKind};
pub(crate) use print::debug_board;
pub use view::View;

use crate::{Bounds, Pos, ShapeError};

/// A value for every cell of some [`Bounds`], stored in reading order.
///
/// There is one layout, so grids with the same bounds and cells are equal and hash alike,
/// however they were made.
///
/// ```
/// use grid_core::{Bounds, Grid, Pos};
///
/// let mut grid = Grid::filled(Bounds::new(2, 3), '.');
/// grid[Pos::new(1, 2)] = '#';
/// assert_eq!(grid.get(Pos::new(1, 2)), Some(&'#'));
/// assert_eq!(grid.get(Pos::new(0, 3)), None);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    bounds: Bounds,
    /// Exactly `bounds.area()` long.
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(bounds: Bounds, value: T) -> Self
    where
        T: Clone,
    {
        Self { bounds, cells: vec![value; bounds.area()] }
    }

    /// Like [`filled`](Self::filled), for sizes that come from input.
    ///
    /// # Errors
    /// [`ShapeError::OutOfMemory`] if the allocator refuses, where `filled` would abort.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid};
    /// let (rows, cols): (usize, usize) = ("2".parse()?, "70000".parse()?);
    /// let grid = Grid::try_filled(Bounds::try_new(rows, cols)?, 0_u8)?;
    /// assert_eq!(grid.cells().len(), 140_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_filled(bounds: Bounds, value: T) -> Result<Self, ShapeError>
    where
        T: Clone,
    {
        let mut cells = Vec::new();
        cells.try_reserve_exact(bounds.area()).map_err(|_| ShapeError::OutOfMemory)?;
        cells.resize(bounds.area(), value);
        Ok(Self { bounds, cells })
    }

    /// A grid of what `cell` gives for each position, called in reading order.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid};
    /// let grid = Grid::from_fn(Bounds::square(2), |pos| 10 * pos.row + pos.col);
    /// assert_eq!(grid.cells(), [0, 1, 10, 11]);
    /// ```
    #[inline]
    pub fn from_fn(bounds: Bounds, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(bounds.area());
        let (first, last) = (bounds.top_left(), bounds.bottom_right());
        if !bounds.is_empty() {
            for row in first.row..last.row + 1 {
                cells.extend((first.col..last.col + 1).map(|col| cell(Pos::new(row, col))));
            }
        }
        Self { bounds, cells }
    }

    /// A grid of `cells`, given in reading order.
    ///
    /// # Errors
    /// [`ShapeError::CellCount`] unless there is exactly one for each position.
    pub fn from_vec(bounds: Bounds, cells: Vec<T>) -> Result<Self, ShapeError> {
        if cells.len() != bounds.area() {
            return Err(ShapeError::CellCount { expected: bounds.area(), found: cells.len() });
        }
        Ok(Self { bounds, cells })
    }

    /// A grid of `rows`, with its top-left cell at the origin.
    ///
    /// # Errors
    /// [`ShapeError::RaggedRow`] if their lengths differ; [`ShapeError::TooLarge`] past the
    /// limits of [`Bounds`].
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid};
    /// assert_eq!(Grid::from_rows([[1, 2, 3], [4, 5, 6]])?.bounds(), Bounds::new(2, 3));
    /// assert!(Grid::from_rows([vec![1, 2, 3], vec![4]]).is_err());
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn from_rows(
        rows: impl IntoIterator<Item: IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let mut grid = Self::default();
        for (row, cells) in rows.into_iter().enumerate() {
            grid.cells.extend(cells);
            let (expected, found) = (grid.bounds.cols(), grid.cells.len() - grid.bounds.area());
            if row > 0 && found != expected {
                return Err(ShapeError::RaggedRow { row, expected, found });
            }
            grid.bounds = Bounds::try_new(row + 1, found)?;
        }
        Ok(grid)
    }

    /// A grid of the same bounds, of what `cell` makes of each position and value.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let walls = "#.".parse::<Grid<char>>()?.map(|_, &cell| cell == '#');
    /// assert_eq!(walls.cells(), [true, false]);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[inline]
    pub fn map<U>(&self, mut cell: impl FnMut(Pos, &T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.cells.len());
        let first = self.bounds.top_left();
        for (row, values) in (first.row..).zip(self.rows()) {
            let values = values.iter().zip(first.col..);
            cells.extend(values.map(|(value, col)| cell(Pos::new(row, col), value)));
        }
        Grid { bounds: self.bounds, cells }
    }

    /// Changes all cells at once: `rule` sees only the grid as it was, and gives the new value
    /// for a position. If it panics, the grid stays as it was.
    ///
    /// ```
    /// # use grid_core::{Dir4, Grid};
    /// let mut fire: Grid<char> = "*...".parse()?;
    /// fire.update(|old, pos| {
    ///     let catches = old.neighbors(pos, Dir4::ALL).any(|(_, &cell)| cell == '*');
    ///     if catches { '*' } else { old[pos] }
    /// });
    /// assert_eq!(fire.to_string(), "**..");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[inline]
    pub fn update(&mut self, mut rule: impl FnMut(&Self, Pos) -> T) {
        *self = Self::from_fn(self.bounds, |pos| rule(self, pos));
    }

    /// The positions that have a cell.
    #[inline]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The same cells, with the first at the origin.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid, Pos};
    /// let grid: Grid<char> = "ab\ncd".parse()?;
    /// let lower = grid.view(Bounds::new(1, 2).at(Pos::new(1, 0))?).to_grid();
    /// assert_eq!(lower.at_origin(), "cd".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn at_origin(self) -> Self {
        Self { bounds: self.bounds.at_origin(), cells: self.cells }
    }

    /// The cells, in reading order: the inverse of [`from_vec`](Self::from_vec).
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }
}

/// The grid of no rows and no columns.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { bounds: Bounds::default(), cells: Vec::new() }
    }
}
