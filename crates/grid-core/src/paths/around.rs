//! The cells near a position.

use crate::{Bounds, Int, Offset, Pos};

impl Pos {
    /// The cells within a Manhattan distance of `radius`, this one included, in reading order.
    /// A negative radius counts as 0.
    ///
    /// ```
    /// # use grid_core::Pos;
    /// // . # .
    /// // # # #
    /// // . # .
    /// let plus = [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)].map(|(row, col)| Pos::new(row, col));
    /// assert!(Pos::new(1, 1).diamond(1).eq(plus));
    /// ```
    #[inline]
    pub fn diamond(self, radius: impl Int) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let radius = u32::try_from(radius.amount()).unwrap_or(u32::MAX);
        let span = |middle: i32, reach| {
            middle.saturating_sub_unsigned(reach)..=middle.saturating_add_unsigned(reach)
        };
        span(self.row, radius).flat_map(move |row| {
            span(self.col, radius - row.abs_diff(self.row)).map(move |col| Self::new(row, col))
        })
    }
}

impl Bounds {
    /// The cells inside that `steps` lead to from `pos`, in the order of `steps`.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Dir8, Pos};
    /// let board = Bounds::square(3);
    /// assert_eq!(board.neighbors(Pos::ORIGIN, Dir8::ALL).count(), 3);
    ///
    /// let mut by_priority = board.neighbors(Pos::ORIGIN, [Dir4::Up, Dir4::Down, Dir4::Right]);
    /// assert_eq!(by_priority.next(), Some(Pos::new(1, 0)));
    /// ```
    #[inline]
    pub fn neighbors(
        self,
        pos: impl Into<Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Pos> {
        let pos = pos.into();
        steps.into_iter().filter_map(move |step| self.checked_step(pos, step))
    }

    /// Like [`neighbors`](Self::neighbors) when opposite edges are joined: one cell for each
    /// step, so a narrow torus can give a cell twice. Empty bounds give none.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Pos};
    /// let mut around = Bounds::square(3).wrapping_neighbors(Pos::ORIGIN, Dir4::ALL);
    /// assert_eq!(around.next(), Some(Pos::new(2, 0)));
    /// ```
    #[inline]
    pub fn wrapping_neighbors(
        self,
        pos: impl Into<Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
    ) -> impl Iterator<Item = Pos> {
        let pos = pos.into();
        let steps = steps.into_iter().filter(move |_| !self.is_empty());
        steps.map(move |step| self.wrapping_step(pos, step))
    }
}
