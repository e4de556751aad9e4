//! A rectangle of cells. Its limits are checked once, so that no later sum can overflow.

use core::fmt;

use crate::{Offset, Pos, ShapeError};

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
    /// `rows` by `cols` cells, from the origin. For longer sides see [`try_new`](Self::try_new).
    #[inline]
    pub const fn new(rows: u16, cols: u16) -> Self {
        Self::within_limits(Pos::ORIGIN, rows as u32, cols as u32)
    }

    /// `side` by `side` cells, from the origin.
    #[inline]
    pub const fn square(side: u16) -> Self {
        Self::new(side, side)
    }

    /// `rows` by `cols` cells, from the origin, for sizes that come from input.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    ///
    /// ```
    /// # use grid_core::Bounds;
    /// assert!(Bounds::try_new(1, 1_000_000).is_ok());
    /// assert!(Bounds::try_new(usize::MAX, 2).is_err());
    /// ```
    pub const fn try_new(rows: usize, cols: usize) -> Result<Self, ShapeError> {
        let (rows, cols) = (rows as u64, cols as u64);
        if rows > REACH as u64 || cols > REACH as u64 || rows * cols > u32::MAX as u64 {
            return Err(ShapeError::TooLarge);
        }
        Ok(Self::within_limits(Pos::ORIGIN, rows as u32, cols as u32))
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
    pub const fn at(self, top_left: Pos) -> Result<Self, ShapeError> {
        const fn fits(start: i32, length: u32) -> bool {
            -REACH <= start as i64 && start as i64 + length as i64 <= REACH
        }
        if fits(top_left.row, self.rows) && fits(top_left.col, self.cols) {
            Ok(Self { top_left, ..self })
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
    pub const fn contains(self, pos: Pos) -> bool {
        self.holds(self.local(pos))
    }

    /// The cells that are in both, or `None` if there is none.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// let board = Bounds::square(4);
    /// let corner = Pos::new(3, 3);
    /// assert_eq!(board.intersection(board.at(corner)?), Some(Bounds::square(1).at(corner)?));
    /// assert_eq!(board.intersection(board.at(Pos::new(0, 4))?), None);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (a, b) = (self.top_left, other.top_left);
        let first = Pos::new(a.row.max(b.row), a.col.max(b.col));
        let (a, b) = (self.bottom_right(), other.bottom_right());
        let last = Pos::new(a.row.min(b.row), a.col.min(b.col));
        (first.row <= last.row && first.col <= last.col).then(|| {
            let Offset { rows, cols } = last - first;
            Self::within_limits(first, rows as u32 + 1, cols as u32 + 1)
        })
    }

    /// The mirror image in the diagonal through the origin, which keeps the limits.
    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        Self::within_limits(Pos::new(self.top_left.col, self.top_left.row), self.cols, self.rows)
    }

    /// Fails with a corner of `area` that is not in these bounds. An empty area has none.
    pub(crate) fn check_covers(self, area: Self) -> Result<(), ShapeError> {
        let corners = [area.top_left, area.bottom_right()];
        let outside = corners.into_iter().find(|&pos| !area.is_empty() && !self.contains(pos));
        outside.map_or(Ok(()), |pos| Err(ShapeError::Outside(pos)))
    }
}

/// Writes `2x3 at (0, 0)`: rows, columns and the top-left cell.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} at {}", self.rows, self.cols, self.top_left)
    }
}
