//! Taking any integer type as an argument.

/// Any primitive integer, or a reference to one. Sizes, coordinates, counts and limits take it.
///
/// A coordinate that an `i32` cannot hold becomes the nearest one that it can, and so stays outside
/// all bounds. A `usize` that has wrapped below zero counts as the negative coordinate it stands
/// for.
///
/// ```
/// use grid_core::{Bounds, Dir4, Grid, Pos};
///
/// let (rows, cols, speed) = (2_usize, 4_i64, 3_u32);
/// let mut grid = Grid::filled(Bounds::new(rows, cols), '.');
/// grid[(rows - 1, 0)] = 'a';
/// grid[Pos::new(0, 0) + Dir4::Right * speed] = 'b';
/// assert_eq!(grid.to_string(), "...b\n\
///                               a...");
/// assert_eq!(grid.get((1_i64 << 32, 0)), None);
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not an integer")]
pub trait Int: Convert {}

/// Public, as a bound of [`Int`] must be, but with no path from outside the crate.
pub trait Convert: Copy {
    /// Exact, but for the upper half of `u128`.
    fn wide(self) -> i128;

    /// As a coordinate of any size.
    #[inline]
    fn signed(self) -> i128 {
        self.wide()
    }

    #[inline]
    fn coordinate(self) -> i32 {
        self.signed().clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }

    /// 0 if negative.
    #[inline]
    fn amount(self) -> usize {
        self.wide().clamp(0, usize::MAX as i128) as usize
    }

    /// Past the end of every slice if negative.
    #[inline]
    fn place(self) -> usize {
        usize::try_from(self.wide()).unwrap_or(usize::MAX)
    }
}

macro_rules! ints {
    ($($int:ty),+) => {$(
        impl Int for $int {}

        impl Convert for $int {
            #[inline]
            fn wide(self) -> i128 {
                i128::try_from(self).unwrap_or(i128::MAX)
            }
        }
    )+};
}

ints!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128);

impl Int for usize {}

impl Convert for usize {
    #[inline]
    fn wide(self) -> i128 {
        self as i128
    }

    /// No length is above `isize::MAX`, so such a value comes from `wrapping_sub` or `Pos::row`.
    #[inline]
    fn signed(self) -> i128 {
        self as isize as i128
    }
}

impl<I: Int> Int for &I {}

impl<I: Int> Convert for &I {
    #[inline]
    fn wide(self) -> i128 {
        (*self).wide()
    }

    #[inline]
    fn signed(self) -> i128 {
        (*self).signed()
    }
}
