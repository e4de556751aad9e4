//! Why a shape was refused.

use core::fmt;

use crate::geometry::Local;
use crate::{Bounds, Pos};

/// Why bounds or a grid could not be made, or an area could not be used.
///
/// ```
/// use grid_core::{Bounds, Grid, ShapeError};
///
/// let error = Grid::from_vec(Bounds::new(2, 2), vec![1, 2, 3]).unwrap_err();
/// assert_eq!(error, ShapeError::CellCount { expected: 4, found: 3 });
/// assert_eq!(error.to_string(), "expected 4 cells, found 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShapeError {
    /// The rectangle breaks the limits given at [`Bounds`].
    TooLarge,
    /// A number of rows or columns is below zero.
    NegativeSize,
    /// The allocator has no room for the cells.
    OutOfMemory,
    /// The number of cells is not the area of the bounds, or the length of a row or column.
    CellCount {
        /// The number of cells needed.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// A row is not as long as the first.
    RaggedRow {
        /// Which row, counted from 0.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this row.
        found: usize,
    },
    /// The area had to be a square.
    NotSquare(Bounds),
    /// The position had to be on the grid.
    Outside(Pos),
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => f.write_str("expected under 2^32 cells, within 2^30 of the origin"),
            Self::NegativeSize => f.write_str("expected a size of 0 or more"),
            Self::OutOfMemory => f.write_str("not enough memory for the cells"),
            Self::CellCount { expected, found } => {
                write!(f, "expected {expected} cells, found {found}")
            }
            Self::RaggedRow { row, expected, found } => {
                write!(f, "expected {expected} cells in row {row}, found {found}")
            }
            Self::NotSquare(area) => write!(f, "expected a square, found {area}"),
            Self::Outside(pos) => write!(f, "{pos} is outside the grid"),
        }
    }
}

impl core::error::Error for ShapeError {}

/// The panic of every `Index<Pos>`. It is out of line and works the position out again, so that
/// a hot loop need not keep it.
#[cold]
#[inline(never)]
#[track_caller]
pub(crate) fn index_outside(bounds: &Bounds, local: Local) -> ! {
    let pos = bounds.cell(local.row as i32, local.col as i32);
    panic!("{pos} is outside the grid of {bounds}")
}
