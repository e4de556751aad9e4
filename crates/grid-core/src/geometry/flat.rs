//! Flat indices, for tables of one's own. They are `const`, so a table can be made at compile time.

use crate::{Bounds, Offset, Pos};

impl Bounds {
    /// The place of `pos` in reading order, which is its place in [`Grid::cells`](crate::Grid::cells).
    ///
    /// This is plain arithmetic: for a position outside the result means nothing, and may be the
    /// index of another cell.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Pos};
    /// const BOARD: Bounds = Bounds::new_const(Pos::ORIGIN, 3, 10);
    /// const START: usize = BOARD.index_of(Pos { row: 1, col: 4 });
    /// const UP: isize = BOARD.delta(Dir4::Up.offset());
    /// assert_eq!((START, UP), (14, -10));
    /// assert_eq!(BOARD.pos_of(START.wrapping_add_signed(UP)), Pos::new(0, 4));
    /// ```
    #[inline]
    pub const fn index_of(self, pos: Pos) -> usize {
        let local = self.local_wrapped(pos);
        (local.row as u32).wrapping_mul(self.cols() as u32).wrapping_add(local.col as u32) as usize
    }

    /// The inverse of [`index_of`](Self::index_of), for an index below [`area`](Self::area).
    #[inline]
    pub const fn pos_of(self, index: usize) -> Pos {
        let index = index as u32;
        let cols = if self.cols() == 0 { 1 } else { self.cols() as u32 };
        self.cell((index / cols) as i32, (index % cols) as i32)
    }

    /// What `step` adds to a flat index.
    #[inline]
    pub const fn delta(self, step: Offset) -> isize {
        (step.rows as isize).wrapping_mul(self.cols() as isize).wrapping_add(step.cols as isize)
    }
}
