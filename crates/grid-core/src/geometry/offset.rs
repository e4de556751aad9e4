//! The difference between two positions.

use core::ops::{Add, Mul, Neg, Sub};

use crate::Int;

/// A move by some rows and columns. Whatever takes a step takes an offset, a direction, a tuple
/// `(rows, cols)`, or a reference to one of these.
///
/// The operators wrap around at the limits of `i32`; the lengths stop at `usize::MAX`.
///
/// ```
/// use grid_core::{Dir4, Offset, Pos};
///
/// let knight = Dir4::Up * 2 + Dir4::Right.offset();
/// assert_eq!(knight, Offset::new(-2, 1));
/// assert_eq!(Pos::new(7, 1) + knight, Pos::new(5, 2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// Downwards if positive.
    pub rows: i32,
    /// To the right if positive.
    pub cols: i32,
}

impl Offset {
    /// No move.
    pub const ZERO: Self = Self { rows: 0, cols: 0 };

    /// A move by `rows` downwards and `cols` to the right. In a constant, write
    /// `Offset { rows, cols }`.
    #[inline]
    pub fn new(rows: impl Int, cols: impl Int) -> Self {
        Self { rows: rows.coordinate(), cols: cols.coordinate() }
    }

    /// The length in steps of four directions.
    #[inline]
    pub const fn manhattan(self) -> usize {
        (self.rows.unsigned_abs() as usize).saturating_add(self.cols.unsigned_abs() as usize)
    }

    /// The square of the straight-line length.
    #[inline]
    pub const fn length_squared(self) -> usize {
        // No calls, as each would count against the compiler's limit on a large `const` table.
        let (rows, cols) = (self.rows as i64, self.cols as i64);
        let sum = (rows * rows) as u64 + (cols * cols) as u64;
        if sum > usize::MAX as u64 { usize::MAX } else { sum as usize }
    }

    /// The single step, of eight directions or none, that has the same signs.
    ///
    /// ```
    /// # use grid_core::{Dir8, Pos};
    /// let (hunter, prey) = (Pos::new(4, 4), Pos::new(0, 9));
    /// assert_eq!((prey - hunter).signum(), Dir8::UpRight.offset());
    /// ```
    #[inline]
    pub const fn signum(self) -> Self {
        Self { rows: self.rows.signum(), cols: self.cols.signum() }
    }
}

/// From `(rows, cols)`.
impl<Rows: Int, Cols: Int> From<(Rows, Cols)> for Offset {
    #[inline]
    fn from((rows, cols): (Rows, Cols)) -> Self {
        Self::new(rows, cols)
    }
}

/// From `&(rows, cols)`, so that a slice of tuples serves as steps.
impl<Rows: Int, Cols: Int> From<&(Rows, Cols)> for Offset {
    #[inline]
    fn from(step: &(Rows, Cols)) -> Self {
        Self::from(*step)
    }
}

impl From<&Offset> for Offset {
    #[inline]
    fn from(step: &Self) -> Self {
        *step
    }
}

impl Add for Offset {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { rows: self.rows.wrapping_add(other.rows), cols: self.cols.wrapping_add(other.cols) }
    }
}

impl Sub for Offset {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { rows: self.rows.wrapping_neg(), cols: self.cols.wrapping_neg() }
    }
}

impl<Times: Int> Mul<Times> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: Times) -> Self {
        let times = times.coordinate();
        Self { rows: self.rows.wrapping_mul(times), cols: self.cols.wrapping_mul(times) }
    }
}
