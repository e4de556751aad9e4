//! A rectangle of cells. Its limits are checked once, so that no later sum can overflow.

use core::fmt;

use crate::{Int, Offset, Pos, ShapeError};

/// Coordinates stay in `-REACH..REACH`, so the difference of any two fits an `i32`.
const REACH: i64 = 1 << 30;

/// A rectangle of cells: a top-left position, and a number of rows and of columns.
///
/// It may be empty. It holds fewer than 2³² cells, and every coordinate is in `-2³⁰..2³⁰`.
///
/// ```
/// use grid_core::{Bounds, Pos};
///
/// let board = Bounds::new(2, 3);
/// assert_eq!(board.area(), 6);
/// assert!(board.contains(Pos::new(1, 2)));
/// assert!(!board.contains(Pos::new(0, 3)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    top_left: Pos,
    rows: u32,
    cols: u32,
}

impl Bounds {
    /// `rows` by `cols` cells, from the origin. A size that is negative or past the limits of the
    /// type gives empty bounds, where [`try_new`](Self::try_new) gives an error.
    #[inline]
    pub fn new(rows: impl Int, cols: impl Int) -> Self {
        Self::try_new(rows, cols).unwrap_or_default()
    }

    /// `side` by `side` cells, as for [`new`](Self::new).
    #[inline]
    pub fn square(side: impl Int) -> Self {
        Self::new(side, side)
    }

    /// Like [`new`](Self::new) and [`at`](Self::at) for a constant, which cannot call generic code.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// // . . .
    /// // . 0 .
    /// const BOARD: Bounds = Bounds::new_const(Pos { row: -1, col: -1 }, 2, 3);
    /// assert_eq!(BOARD.bottom_right(), Pos::new(0, 1));
    /// ```
    pub const fn new_const(top_left: Pos, rows: usize, cols: usize) -> Self {
        match Self::checked(top_left, rows, cols) {
            Ok(bounds) => bounds,
            Err(_) => Self::within_limits(Pos::ORIGIN, 0, 0),
        }
    }

    /// `rows` by `cols` cells, from the origin, for sizes that may be wrong.
    ///
    /// # Errors
    /// [`ShapeError::NegativeSize`], or [`ShapeError::TooLarge`] past the limits of the type.
    ///
    /// ```
    /// # use grid_core::Bounds;
    /// assert!(Bounds::try_new(1, 1_000_000).is_ok());
    /// assert!(Bounds::try_new(usize::MAX, 2).is_err());
    /// ```
    #[inline]
    pub fn try_new(rows: impl Int, cols: impl Int) -> Result<Self, ShapeError> {
        if rows.wide() < 0 || cols.wide() < 0 {
            return Err(ShapeError::NegativeSize);
        }
        Self::checked(Pos::ORIGIN, rows.amount(), cols.amount())
    }

    /// The same size, with its top-left cell at `top_left`.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// let around_origin = Bounds::square(3).at(Pos::new(-1, -1))?;
    /// assert_eq!(around_origin.center(), Pos::ORIGIN);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    pub fn at(self, top_left: impl Into<Pos>) -> Result<Self, ShapeError> {
        Self::checked(top_left.into(), self.rows(), self.cols())
    }

    #[inline]
    const fn checked(top_left: Pos, rows: usize, cols: usize) -> Result<Self, ShapeError> {
        const fn fits(start: i32, length: u64) -> bool {
            length <= REACH as u64
                && -REACH <= start as i64
                && start as i64 <= REACH - length as i64
        }
        let (rows, cols) = (rows as u64, cols as u64);
        if fits(top_left.row, rows) && fits(top_left.col, cols) && rows * cols <= u32::MAX as u64 {
            Ok(Self::within_limits(top_left, rows as u32, cols as u32))
        } else {
            Err(ShapeError::TooLarge)
        }
    }

    /// For a rectangle that the caller knows to keep the limits, such as a part of another.
    #[inline]
    pub(crate) const fn within_limits(top_left: Pos, rows: u32, cols: u32) -> Self {
        Self { top_left, rows, cols }
    }

    /// The number of rows.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    /// Rows and columns as a step: from these bounds to a copy that touches their last corner.
    #[inline]
    pub const fn size(self) -> Offset {
        Offset { rows: self.rows as i32, cols: self.cols as i32 }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    /// The first cell in reading order. Empty bounds do not contain it.
    #[inline]
    pub const fn top_left(self) -> Pos {
        self.top_left
    }

    /// The last cell in reading order. Empty bounds do not contain it.
    #[inline]
    pub const fn bottom_right(self) -> Pos {
        self.cell(self.rows as i32 - 1, self.cols as i32 - 1)
    }

    /// The middle cell; of two middle rows or columns, the later. Empty bounds do not contain it.
    #[inline]
    pub const fn center(self) -> Pos {
        self.cell(self.rows as i32 / 2, self.cols as i32 / 2)
    }

    /// Whether `pos` is one of the cells.
    #[inline]
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        self.holds(self.local_wrapped(pos.into()))
    }

    /// Whether every cell of `other` is one of these.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4};
    /// let (board, piece) = (Bounds::square(4), Bounds::new(1, 4));
    /// assert!(board.covers(piece.shifted(Dir4::Down)?));
    /// assert!(!board.covers(piece.shifted(Dir4::Right)?));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn covers(self, other: Self) -> bool {
        self.check_covers(other).is_ok()
    }

    /// Fails with a corner of `area` that is not in these bounds.
    pub(crate) fn check_covers(self, area: Self) -> Result<(), ShapeError> {
        let outside = area.far_corners().find(|&pos| !self.contains(pos));
        outside.map_or(Ok(()), |pos| Err(ShapeError::Outside(pos)))
    }

    /// The first and the last cell, if there are any.
    pub(super) fn far_corners(self) -> impl Iterator<Item = Pos> {
        [self.top_left, self.bottom_right()].into_iter().filter(move |_| !self.is_empty())
    }
}

/// Writes `2x3 at (0, 0)`: rows, columns and the top-left cell.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} at {}", self.rows, self.cols, self.top_left)
    }
}
