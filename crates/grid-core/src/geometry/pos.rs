//! The address of a cell.

use core::fmt;
use core::ops::{Add, AddAssign, Sub, SubAssign};
use core::str::FromStr;

use crate::{Offset, ParseError, ParseErrorKind};

/// A cell's address. Rows grow downwards and columns to the right.
///
/// Positions are signed, so a step off the board is an ordinary value, and they sort in reading
/// order. The operators wrap around at the limits of `i32`, in debug and release builds alike;
/// distances and the steps of [`Bounds`](crate::Bounds) are exact for all values.
///
/// ```
/// use grid_core::{Dir4, Offset, Pos};
///
/// let pos = Pos::new(0, 5);
/// assert_eq!(pos + Dir4::Up, Pos::new(-1, 5));
/// assert_eq!(Pos::new(2, 1) - pos, Offset::new(2, -4));
/// assert!(pos < Pos::new(1, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    /// Counted downwards.
    pub row: i32,
    /// Counted to the right.
    pub col: i32,
}

impl Pos {
    /// Row 0, column 0.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The cell at `row` and `col`.
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The cell that a text counting from 1 calls `(row, col)`.
    ///
    /// ```
    /// # use grid_core::Pos;
    /// assert_eq!(Pos::from_one_based(1, 3), Pos::new(0, 2));
    /// assert_eq!(Pos::new(0, 2).to_one_based(), (1, 3));
    /// ```
    #[inline]
    pub const fn from_one_based(row: i32, col: i32) -> Self {
        Self::new(row.wrapping_sub(1), col.wrapping_sub(1))
    }

    /// Row and column counted from 1: the inverse of [`from_one_based`](Self::from_one_based).
    #[inline]
    pub const fn to_one_based(self) -> (i32, i32) {
        (self.row.wrapping_add(1), self.col.wrapping_add(1))
    }

    /// The number of steps to `other` in four directions.
    ///
    /// ```
    /// # use grid_core::Pos;
    /// let far = Pos::new(3, -4);
    /// assert_eq!(Pos::ORIGIN.manhattan(far), 7);
    /// assert_eq!(Pos::ORIGIN.chebyshev(far), 4);
    /// assert_eq!(Pos::ORIGIN.distance_squared(far), 25);
    /// ```
    #[inline]
    pub const fn manhattan(self, other: Self) -> u64 {
        let (rows, cols) = self.gaps(other);
        rows + cols
    }

    /// The number of steps to `other` in eight directions.
    #[inline]
    pub const fn chebyshev(self, other: Self) -> u64 {
        let (rows, cols) = self.gaps(other);
        if rows > cols { rows } else { cols }
    }

    /// The square of the straight-line distance to `other`, which can take 65 bits.
    ///
    /// For two cells of one board, `(a - b).length_squared()` is the same number as a `u64`.
    #[inline]
    pub const fn distance_squared(self, other: Self) -> u128 {
        let (rows, cols) = self.gaps(other);
        (rows * rows) as u128 + (cols * cols) as u128
    }

    #[inline]
    const fn gaps(self, other: Self) -> (u64, u64) {
        (self.row.abs_diff(other.row) as u64, self.col.abs_diff(other.col) as u64)
    }
}

/// From `(row, col)`.
impl From<(i32, i32)> for Pos {
    #[inline]
    fn from((row, col): (i32, i32)) -> Self {
        Self::new(row, col)
    }
}

/// To `(row, col)`.
impl From<Pos> for (i32, i32) {
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl<D: Into<Offset>> Add<D> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, step: D) -> Self {
        let step = step.into();
        Self::new(self.row.wrapping_add(step.rows), self.col.wrapping_add(step.cols))
    }
}

impl<D: Into<Offset>> Sub<D> for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, step: D) -> Self {
        self.add(-step.into())
    }
}

impl Sub for Pos {
    type Output = Offset;

    #[inline]
    fn sub(self, from: Self) -> Offset {
        Offset::new(self.row.wrapping_sub(from.row), self.col.wrapping_sub(from.col))
    }
}

impl<D: Into<Offset>> AddAssign<D> for Pos {
    #[inline]
    fn add_assign(&mut self, step: D) {
        *self = *self + step;
    }
}

impl<D: Into<Offset>> SubAssign<D> for Pos {
    #[inline]
    fn sub_assign(&mut self, step: D) {
        *self = *self - step;
    }
}

/// Writes `(row, col)`.
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// Reads the row and then the column: `1,9`, `1 9` or `(1, 9)`.
impl FromStr for Pos {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let pair = text.trim();
        let pair =
            pair.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(pair).trim();
        let number = |text: &str| text.trim().parse().ok();
        let numbers = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace));
        numbers.and_then(|(row, col)| Some(Self::new(number(row)?, number(col)?))).ok_or_else(
            || ParseError { line: 1, column: 1, kind: ParseErrorKind::InvalidCell(text.into()) },
        )
    }
}
