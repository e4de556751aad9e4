//! Steps, named for what they do at the edge.

use super::Local;
use crate::{Bounds, Dir4, Offset, Pos};

impl Bounds {
    /// Where `step` leads from `pos`, or `None` if that is outside.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Pos};
    /// let board = Bounds::square(3);
    /// assert_eq!(board.checked_step(Pos::ORIGIN, Dir4::Down), Some(Pos::new(1, 0)));
    /// assert_eq!(board.checked_step(Pos::ORIGIN, Dir4::Up), None);
    /// ```
    #[inline]
    pub fn checked_step(self, pos: impl Into<Pos>, step: impl Into<Offset>) -> Option<Pos> {
        let pos = pos.into();
        let step = step.into();
        self.holds(self.local(pos).after(step)).then(|| pos + step)
    }

    /// Where `step` leads from `pos` when opposite edges are joined. Empty bounds give `pos` back.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir8, Offset, Pos};
    /// let torus = Bounds::new(3, 5);
    /// assert_eq!(torus.wrapping_step(Pos::ORIGIN, Dir8::UpLeft), Pos::new(2, 4));
    /// assert_eq!(torus.wrapping_step(Pos::ORIGIN, Offset::new(0, 101)), Pos::new(0, 1));
    /// ```
    #[inline]
    pub fn wrapping_step(self, pos: impl Into<Pos>, step: impl Into<Offset>) -> Pos {
        let pos = pos.into();
        #[inline]
        fn wrap(value: u64, side: usize) -> i32 {
            // Most steps stay inside, and need no division.
            if value < side as u64 {
                value as i32
            } else {
                (value as i64).rem_euclid(side as i64) as i32
            }
        }
        if self.is_empty() {
            return pos;
        }
        let Local { row, col } = self.local(pos).after(step.into());
        self.cell(wrap(row, self.rows()), wrap(col, self.cols()))
    }

    /// The cell that `pos` stands for when copies of these bounds tile the plane.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// assert_eq!(Bounds::new(3, 5).wrap(Pos::new(7, -1)), Pos::new(1, 4));
    /// ```
    #[inline]
    pub fn wrap(self, pos: impl Into<Pos>) -> Pos {
        self.wrapping_step(pos, Offset::ZERO)
    }

    /// One step towards `dir`; at the edge, a turn about and one step back. Gives the new
    /// position and facing. With no room either way, it turns about and stays.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Pos};
    /// let lane = Bounds::new(1, 3);
    /// assert_eq!(lane.bouncing_step(Pos::ORIGIN, Dir4::Left), (Pos::new(0, 1), Dir4::Right));
    /// assert_eq!(lane.bouncing_step(Pos::ORIGIN, Dir4::Up), (Pos::ORIGIN, Dir4::Down));
    /// ```
    #[inline]
    pub fn bouncing_step(self, pos: impl Into<Pos>, dir: Dir4) -> (Pos, Dir4) {
        let pos = pos.into();
        match self.checked_step(pos, dir) {
            Some(ahead) => (ahead, dir),
            None => (self.checked_step(pos, dir.opposite()).unwrap_or(pos), dir.opposite()),
        }
    }
}
