//! Directions and turns. Both direction types run clockwise from `Up`, so a turn is an addition.

use core::ops::{Mul, Neg};

use crate::{Int, Offset};

/// A way to turn, as seen on a screen.
///
/// ```
/// use grid_core::{Dir4, Turn};
///
/// assert_eq!(Dir4::Up.turn(Turn::Left), Dir4::Left);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Turn {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

/// One of the four directions along rows and columns.
///
/// Where order breaks ties, pass your own array in place of [`ALL`](Self::ALL).
///
/// ```
/// use grid_core::{Dir4, Offset};
///
/// assert_eq!(Dir4::Up.turn_right(), Dir4::Right);
/// assert_eq!(Dir4::Up.opposite().offset(), Offset::new(1, 0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dir4 {
    /// To the row before.
    Up,
    /// To the next column.
    Right,
    /// To the next row.
    Down,
    /// To the column before.
    Left,
}

/// One of the eight directions, diagonals included. A turn is 45 degrees.
///
/// ```
/// use grid_core::{Dir4, Dir8, Offset};
///
/// assert_eq!(Dir8::from(Dir4::Up).turn_right(), Dir8::UpRight);
/// assert_eq!(Dir8::from_offset(Offset::new(1, -1)), Some(Dir8::DownLeft));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Dir8 {
    /// To the row before.
    Up,
    /// To the row before and the next column.
    UpRight,
    /// To the next column.
    Right,
    /// To the next row and the next column.
    DownRight,
    /// To the next row.
    Down,
    /// To the next row and the column before.
    DownLeft,
    /// To the column before.
    Left,
    /// To the row before and the column before.
    UpLeft,
}

/// The methods that both direction types have, from their clockwise list of steps.
macro_rules! compass {
    ($name:ident, $count:literal: $($dir:ident ($rows:literal, $cols:literal)),+) => {
        impl $name {
            /// Every direction, clockwise from `Up`.
            pub const ALL: [Self; $count] = [$(Self::$dir),+];

            /// The place in [`ALL`](Self::ALL), for tables with an entry per direction.
            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }

            /// One step this way.
            #[inline]
            pub const fn offset(self) -> Offset {
                const STEPS: [Offset; $count] = [$(Offset { rows: $rows, cols: $cols }),+];
                STEPS[self.index()]
            }

            /// The direction whose single step is `offset`, if there is one.
            #[inline]
            pub const fn from_offset(offset: Offset) -> Option<Self> {
                match (offset.rows, offset.cols) {
                    $(($rows, $cols) => Some(Self::$dir),)+
                    _ => None,
                }
            }

            /// The way back.
            #[inline]
            #[must_use]
            pub const fn opposite(self) -> Self {
                self.clockwise($count / 2)
            }

            /// The next direction clockwise.
            #[inline]
            #[must_use]
            pub const fn turn_right(self) -> Self {
                self.clockwise(1)
            }

            /// The next direction anticlockwise.
            #[inline]
            #[must_use]
            pub const fn turn_left(self) -> Self {
                self.clockwise($count - 1)
            }

            /// The next direction to the given side.
            #[inline]
            #[must_use]
            pub const fn turn(self, turn: Turn) -> Self {
                match turn {
                    Turn::Left => self.turn_left(),
                    Turn::Right => self.turn_right(),
                }
            }

            #[inline]
            pub(super) const fn clockwise(self, turns: usize) -> Self {
                Self::ALL[(self.index() + turns) % $count]
            }
        }

        /// The way back.
        impl Neg for $name {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                self.opposite()
            }
        }

        /// So many steps this way.
        impl<Times: Int> Mul<Times> for $name {
            type Output = Offset;

            #[inline]
            fn mul(self, times: Times) -> Offset {
                self.offset() * times
            }
        }

        impl From<$name> for Offset {
            #[inline]
            fn from(dir: $name) -> Self {
                dir.offset()
            }
        }

        impl From<&$name> for Offset {
            #[inline]
            fn from(dir: &$name) -> Self {
                dir.offset()
            }
        }
    };
}

compass!(Dir4, 4: Up(-1, 0), Right(0, 1), Down(1, 0), Left(0, -1));
compass!(Dir8, 8:
    Up(-1, 0), UpRight(-1, 1), Right(0, 1), DownRight(1, 1),
    Down(1, 0), DownLeft(1, -1), Left(0, -1), UpLeft(-1, -1)
);

impl Dir4 {
    /// The direction that one of `^>v<` points in.
    ///
    /// ```
    /// # use grid_core::{Dir4, Pos};
    /// let moves = ">>v\n<".chars().filter_map(Dir4::from_arrow);
    /// assert_eq!(moves.fold(Pos::ORIGIN, |pos, dir| pos + dir), Pos::new(1, 1));
    /// ```
    #[inline]
    pub const fn from_arrow(arrow: char) -> Option<Self> {
        match arrow {
            '^' => Some(Self::Up),
            '>' => Some(Self::Right),
            'v' => Some(Self::Down),
            '<' => Some(Self::Left),
            _ => None,
        }
    }

    /// The one of `^>v<` that points this way.
    #[inline]
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self.index()]
    }

    /// Whether this is `Left` or `Right`.
    #[inline]
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// Whether this is `Up` or `Down`.
    #[inline]
    pub const fn is_vertical(self) -> bool {
        !self.is_horizontal()
    }
}

impl From<Dir4> for Dir8 {
    #[inline]
    fn from(dir: Dir4) -> Self {
        Self::ALL[dir.index() * 2]
    }
}
