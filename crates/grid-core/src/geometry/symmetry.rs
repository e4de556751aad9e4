//! Where a position and a facing go when a board is turned or mirrored.

use crate::{Bounds, Dir4, Dir8, Pos, Turn};

impl Pos {
    /// Where this cell goes when `area` turns by a quarter and keeps its top-left corner. A cell
    /// outside `area` stays.
    ///
    /// It follows [`Grid::rotate_square`](crate::Grid::rotate_square), and
    /// [`Grid::rotated`](crate::Grid::rotated) of a grid that starts at the origin.
    ///
    /// ```
    /// # use grid_core::{Dir4, Grid, Pos, Turn};
    /// let board: Grid<char> = ">..\n\
    ///                          ...".parse()?;
    /// let mut turned = board.rotated(Turn::Right);
    /// let cart = Pos::ORIGIN.rotated(board.bounds(), Turn::Right);
    /// turned[cart] = Dir4::Right.rotated(Turn::Right).arrow();
    /// assert_eq!(turned.to_string(), ".v\n\
    ///                                 ..\n\
    ///                                 ..");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn rotated(self, area: Bounds, turn: Turn) -> Self {
        if !area.contains(self) {
            return self;
        }
        let (before, after) = (self - area.top_left(), area.bottom_right() - self);
        match turn {
            Turn::Left => area.cell(after.cols, before.rows),
            Turn::Right => area.cell(before.cols, after.rows),
        }
    }

    /// Where this cell goes when the first column of `area` becomes its last. A cell outside stays.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// // a . b
    /// // c . .
    /// let (area, a) = (Bounds::new(2, 3), Pos::ORIGIN);
    /// assert_eq!(a.flipped_left_right(area), Pos::new(0, 2)); // b
    /// assert_eq!(a.flipped_top_bottom(area), Pos::new(1, 0)); // c
    /// ```
    #[must_use]
    pub fn flipped_left_right(self, area: Bounds) -> Self {
        Self { col: self.half_turned(area).col, ..self }
    }

    /// Like [`flipped_left_right`](Self::flipped_left_right), when the first row becomes the last.
    #[must_use]
    pub fn flipped_top_bottom(self, area: Bounds) -> Self {
        Self { row: self.half_turned(area).row, ..self }
    }

    /// Where this cell goes in [`Grid::transposed`](crate::Grid::transposed).
    ///
    /// ```
    /// # use grid_core::Pos;
    /// // . a
    /// // b .
    /// assert_eq!(Pos::new(0, 1).transposed(), Pos::new(1, 0));
    /// ```
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    fn half_turned(self, area: Bounds) -> Self {
        if area.contains(self) { area.top_left() + (area.bottom_right() - self) } else { self }
    }
}

/// Directions are numbered clockwise, so a mirror subtracts a number from twice that of its axis.
macro_rules! facings {
    ($($name:ident),+) => {$(
        impl $name {
            /// This facing after its board has turned by a quarter. See [`Pos::rotated`].
            #[inline]
            #[must_use]
            pub const fn rotated(self, turn: Turn) -> Self {
                let quarters = if matches!(turn, Turn::Right) { 1 } else { 3 };
                self.clockwise(quarters * Self::ALL.len() / 4)
            }

            /// This facing after left and right have changed places.
            ///
            /// ```
            /// # use grid_core::Dir8;
            /// // ↗ | ↖
            /// // --+
            /// // ↘
            /// assert_eq!(Dir8::UpRight.flipped_left_right(), Dir8::UpLeft);
            /// assert_eq!(Dir8::UpRight.flipped_top_bottom(), Dir8::DownRight);
            /// ```
            #[inline]
            #[must_use]
            pub const fn flipped_left_right(self) -> Self {
                Self::Up.clockwise(Self::ALL.len() - self.index())
            }

            /// This facing after top and bottom have changed places.
            #[inline]
            #[must_use]
            pub const fn flipped_top_bottom(self) -> Self {
                Self::Down.clockwise(Self::ALL.len() - self.index())
            }

            /// This facing after rows and columns have changed places. A beam leaves the mirror
            /// `\` this way, and `/` the opposite way.
            ///
            /// ```
            /// # use grid_core::Dir4;
            /// // > > \
            /// // . . v
            /// assert_eq!(Dir4::Right.transposed(), Dir4::Down);
            /// ```
            #[inline]
            #[must_use]
            pub const fn transposed(self) -> Self {
                Self::Left.clockwise(Self::ALL.len() - self.index())
            }
        }
    )+};
}

facings!(Dir4, Dir8);
