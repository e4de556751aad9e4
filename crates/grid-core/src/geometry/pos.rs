//! The address of a cell.

use core::fmt;
use core::ops::{Add, AddAssign, Sub, SubAssign};
use core::str::FromStr;

use crate::{Int, Offset, ParseError, ParseErrorKind};

/// A cell's address. Rows grow downwards and columns to the right.
///
/// Positions are signed, so a step off the board is an ordinary value, and they sort in reading
/// order. The operators wrap around at the limits of `i32`, in debug and release builds alike;
/// the steps of [`Bounds`](crate::Bounds) are exact for all values, and so are distances up to
/// `usize::MAX`, where they stop. An argument that is a position can also be a tuple `(row, col)`.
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
    pub const ORIGIN: Self = Self { row: 0, col: 0 };

    /// The cell at `row` and `col`. In a constant, write `Pos { row, col }`.
    #[inline]
    pub fn new(row: impl Int, col: impl Int) -> Self {
        Self { row: row.coordinate(), col: col.coordinate() }
    }

    /// The row as an index. A negative one wraps round, to more than any length.
    ///
    /// ```
    /// # use grid_core::Pos;
    /// let lines = [['a', 'b', 'c'],
    ///              ['d', 'e', 'f']];
    /// let pos = Pos::new(1, 2);
    /// assert_eq!(lines[pos.row()][pos.col()], 'f');
    /// assert_eq!(lines.get(Pos::new(-1, 0).row()), None);
    /// ```
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column as an index, as for [`row`](Self::row()).
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The cell that a text counting from 1 calls `(row, col)`.
    ///
    /// ```
    /// # use grid_core::Pos;
    /// assert_eq!(Pos::from_one_based(1, 3), Pos::new(0, 2));
    /// assert_eq!(Pos::new(0, 2).to_one_based(), (1, 3));
    /// ```
    #[inline]
    pub fn from_one_based(row: impl Int, col: impl Int) -> Self {
        // These limits leave an `i32` nothing to test. The least one wraps, as with the operators.
        let before = |line: i128| (line.clamp(i32::MIN.into(), 1 << 31) - 1) as i32;
        Self { row: before(row.signed()), col: before(col.signed()) }
    }

    /// Row and column counted from 1: the inverse of [`from_one_based`](Self::from_one_based).
    ///
    /// Negative numbers wrap round. To print a cell that may be off the board, use `pos + (1, 1)`.
    #[inline]
    pub const fn to_one_based(self) -> (usize, usize) {
        (self.row().wrapping_add(1), self.col().wrapping_add(1))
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
    pub fn manhattan(self, other: impl Into<Self>) -> usize {
        let (rows, cols) = self.gaps(other.into());
        rows.saturating_add(cols)
    }

    /// The number of steps to `other` in eight directions.
    #[inline]
    pub fn chebyshev(self, other: impl Into<Self>) -> usize {
        let (rows, cols) = self.gaps(other.into());
        rows.max(cols)
    }

    /// The square of the straight-line distance to `other`.
    #[inline]
    pub fn distance_squared(self, other: impl Into<Self>) -> usize {
        let (rows, cols) = self.gaps(other.into());
        rows.saturating_mul(rows).saturating_add(cols.saturating_mul(cols))
    }

    #[inline]
    const fn gaps(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row) as usize, self.col.abs_diff(other.col) as usize)
    }
}

/// From `(row, col)`.
impl<Row: Int, Col: Int> From<(Row, Col)> for Pos {
    #[inline]
    fn from((row, col): (Row, Col)) -> Self {
        Self::new(row, col)
    }
}

impl<Row: Int, Col: Int> From<&(Row, Col)> for Pos {
    #[inline]
    fn from(pos: &(Row, Col)) -> Self {
        Self::from(*pos)
    }
}

impl From<&Pos> for Pos {
    #[inline]
    fn from(pos: &Self) -> Self {
        *pos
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
        Self { row: self.row.wrapping_add(step.rows), col: self.col.wrapping_add(step.cols) }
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
        Offset { rows: self.row.wrapping_sub(from.row), cols: self.col.wrapping_sub(from.col) }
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
        let number = |text: &str| text.trim().parse::<i32>().ok();
        let numbers = pair.split_once(',').or_else(|| pair.split_once(char::is_whitespace));
        numbers.and_then(|(row, col)| Some(Self::new(number(row)?, number(col)?))).ok_or_else(
            || ParseError { line: 1, column: 1, kind: ParseErrorKind::InvalidCell(text.into()) },
        )
    }
}
