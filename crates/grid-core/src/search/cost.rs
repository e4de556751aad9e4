//! The numbers that a least-cost search adds up.

/// Any primitive integer or float, as the cost of a step. Sums have the same type.
///
/// A step is not taken if its cost is negative or not a number, or if the sum would be more than
/// the type can hold: so widen a `u8` first. Sums of 128 bits end at `u64::MAX`. Floats tie only
/// if they are exactly equal.
///
/// A limit or an estimate may have another of these types. It is converted as by `as`, but stops
/// at 0 and at the largest sum.
///
/// ```
/// use grid_core::{Dijkstra, Dir8, Grid, Pos};
///
/// let field: Grid<char> = "S..\n\
///                          ..E".parse()?;
/// let next = |pos: Pos| {
///     Dir8::ALL.map(|dir| (pos + dir, (dir.offset().length_squared() as f64).sqrt()))
/// };
/// let end = Pos::new(1, 2);
/// let mut walk = Dijkstra::new(field.bounds());
/// walk.search([Pos::ORIGIN], next).estimate(|pos| pos.chebyshev(end)).find(|pos| pos == end);
/// assert_eq!(walk.cost(end), Some(1.0 + 2_f64.sqrt()));
/// # Ok::<(), grid_core::ParseError>(())
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not an integer or a float")]
pub trait Cost: Number {}

/// Public, as a bound of [`Cost`] must be, but with no path from outside the crate.
pub trait Number: Copy + PartialOrd {
    const ZERO: Self;
    /// The largest sum.
    const MOST: Self;

    /// `None` if `step` is no cost, or the sum is above `MOST`.
    fn plus(self, step: Self) -> Option<Self>;

    /// For the queue: it sorts as the values from `ZERO` to `MOST` do.
    fn key(self) -> u64;

    /// Brought into `ZERO..=MOST`.
    fn from_number(number: impl Number) -> Self;

    /// Brought into the range of the result.
    fn whole(self) -> u64;

    fn real(self) -> f64;
}

macro_rules! integers {
    ($($int:ty),+) => {$(
        impl Cost for $int {}

        impl Number for $int {
            const ZERO: Self = 0;
            const MOST: Self = if Self::BITS > 64 { u64::MAX as Self } else { Self::MAX };

            #[inline]
            fn plus(self, step: Self) -> Option<Self> {
                self.checked_add(step).filter(|&sum| step >= Self::ZERO && sum <= Self::MOST)
            }

            #[inline]
            fn key(self) -> u64 {
                self as u64
            }

            #[inline]
            fn from_number(number: impl Number) -> Self {
                number.whole().min(Self::MOST as u64) as Self
            }

            #[inline]
            fn whole(self) -> u64 {
                self.clamp(0, Self::MOST) as u64
            }

            #[inline]
            fn real(self) -> f64 {
                self as f64
            }
        }
    )+};
}

integers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize);

macro_rules! floats {
    ($($float:ty),+) => {$(
        impl Cost for $float {}

        impl Number for $float {
            const ZERO: Self = 0.0;
            const MOST: Self = Self::MAX;

            #[inline]
            fn plus(self, step: Self) -> Option<Self> {
                Some(self + step).filter(|&sum| step >= 0.0 && sum <= Self::MOST)
            }

            /// The bits of floats with no minus sign sort as the floats do.
            #[inline]
            fn key(self) -> u64 {
                self.to_bits().into()
            }

            #[inline]
            fn from_number(number: impl Number) -> Self {
                let real = number.real() as Self;
                if real > 0.0 { real.min(Self::MOST) } else { 0.0 }
            }

            #[inline]
            fn whole(self) -> u64 {
                self as u64
            }

            #[inline]
            fn real(self) -> f64 {
                self.into()
            }
        }
    )+};
}

floats!(f32, f64);
