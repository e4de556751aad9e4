//! The difference between two positions.

use core::ops::{Add, Mul, Neg, Sub};

/// A move by some rows and columns. Whatever takes a step takes an offset, a direction, a tuple
/// `(rows, cols)`, or a reference to one of these.
///
/// The operators wrap around at the limits of `i32`; the lengths are exact for all values.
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
    pub const ZERO: Self = Self::new(0, 0);

    /// A move by `rows` downwards and `cols` to the right.
    #[inline]
    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    /// The length in steps of four directions.
    #[inline]
    pub const fn manhattan(self) -> u64 {
        self.rows.unsigned_abs() as u64 + self.cols.unsigned_abs() as u64
    }

    /// The square of the straight-line length.
    #[inline]
    pub const fn length_squared(self) -> u64 {
        let (rows, cols) = (self.rows as i64, self.cols as i64);
        (rows * rows) as u64 + (cols * cols) as u64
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
        Self::new(self.rows.signum(), self.cols.signum())
    }
}

/// From `(rows, cols)`.
impl From<(i32, i32)> for Offset {
    #[inline]
    fn from((rows, cols): (i32, i32)) -> Self {
        Self::new(rows, cols)
    }
}

/// From `&(rows, cols)`, so that a slice of tuples serves as steps.
impl From<&(i32, i32)> for Offset {
    #[inline]
    fn from(step: &(i32, i32)) -> Self {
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
        Self::new(self.rows.wrapping_add(other.rows), self.cols.wrapping_add(other.cols))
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
        Self::new(self.rows.wrapping_neg(), self.cols.wrapping_neg())
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.rows.wrapping_mul(times), self.cols.wrapping_mul(times))
    }
}
