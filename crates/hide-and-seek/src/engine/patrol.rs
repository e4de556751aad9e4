//! The seeker's walk, from a count of legs, with no list of cells to set up.

use grid_core::{Bounds, Dir4};

use crate::Seeker;

#[derive(Clone, Copy, Debug)]
pub(super) struct Patrol {
    seeker: Seeker,
    /// The leg being walked, counted from the centre. Legs 0, 1, 2, 3 … are 1, 1, 2, 2 … long.
    leg: u32,
    steps_left: u32,
    is_going_out: bool,
    /// n - 1, which the last leg is cut to. That leg is number 2(n - 1).
    longest_leg: u32,
}

impl Patrol {
    pub(super) fn new(bounds: Bounds) -> Self {
        let seeker = Seeker { pos: bounds.center(), facing: Dir4::Up };
        Self {
            seeker,
            leg: 0,
            steps_left: 1,
            is_going_out: true,
            longest_leg: bounds.rows() as u32 - 1,
        }
    }

    #[inline(always)]
    pub(super) fn seeker(&self) -> Seeker {
        self.seeker
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.seeker.pos += self.seeker.facing;
        self.steps_left -= 1;
        if self.steps_left == 0 {
            self.begin_leg();
        }
    }

    #[inline(always)]
    fn begin_leg(&mut self) {
        let facing = self.seeker.facing;
        let final_leg = if self.is_going_out { 2 * self.longest_leg } else { 0 };
        (self.seeker.facing, self.leg) = if self.leg == final_leg {
            self.is_going_out = !self.is_going_out;
            (facing.opposite(), self.leg)
        } else if self.is_going_out {
            (facing.turn_right(), self.leg + 1)
        } else {
            (facing.turn_left(), self.leg - 1)
        };
        self.steps_left = (self.leg / 2 + 1).min(self.longest_leg);
    }
}
