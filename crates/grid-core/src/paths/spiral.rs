//! Paths that go round: rings and spirals.

use core::iter::FusedIterator;

use crate::{Bounds, Dir4, Pos, Turn};

/// An endless outward spiral, with legs of 1, 1, 2, 2, 3, 3… steps.
///
/// Its first n² cells fill a square, which for odd n has the start at its centre.
///
/// ```
/// use grid_core::{Bounds, Dir4, Grid, Turn};
///
/// let board = Bounds::square(3);
/// let mut order = Grid::filled(board, 0);
/// for (count, pos) in board.center().spiral(Dir4::Up, Turn::Right).take(9).enumerate() {
///     order[pos] = count;
/// }
/// assert_eq!(order.cells(), [
///     8, 1, 2,
///     7, 0, 3,
///     6, 5, 4,
/// ]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use = "iterators are lazy"]
pub struct Spiral {
    next: Pos,
    dir: Dir4,
    turn: Turn,
    legs_done: u64,
    steps_left: u64,
}

impl Iterator for Spiral {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let pos = self.next;
        self.next += self.dir;
        self.steps_left -= 1;
        if self.steps_left == 0 {
            self.dir = self.dir.turn(self.turn);
            self.legs_done += 1;
            self.steps_left = self.legs_done / 2 + 1;
        }
        Some(pos)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}

impl FusedIterator for Spiral {}

impl Pos {
    /// The spiral that starts with this position, leaves it towards `first`, and always turns
    /// to the same side.
    #[inline]
    pub const fn spiral(self, first: Dir4, turn: Turn) -> Spiral {
        Spiral { next: self, dir: first, turn, legs_done: 0, steps_left: 1 }
    }
}

impl Bounds {
    /// The cells along the edge, once each, from the top-left; clockwise for [`Turn::Right`].
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos, Turn};
    /// let ring = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(row, col)| Pos::new(row, col));
    /// assert!(Bounds::square(2).ring(Turn::Left).eq(ring));
    /// ```
    pub fn ring(
        self,
        turn: Turn,
    ) -> impl DoubleEndedIterator<Item = Pos> + ExactSizeIterator + Clone {
        let (rows, cols) = (self.rows() as i64, self.cols() as i64);
        let length = if rows.min(cols) < 2 { rows * cols } else { 2 * (rows + cols - 2) };
        // The ring to the left is the ring to the right with rows and columns exchanged.
        let (first_leg, second_leg) = match turn {
            Turn::Right => (cols - 1, rows - 1),
            Turn::Left => (rows - 1, cols - 1),
        };
        (0..length as usize).map(move |walked| {
            let on_leg = |before: i64, leg: i64| (walked as i64 - before).clamp(0, leg) as i32;
            let half = first_leg + second_leg;
            let along = on_leg(0, first_leg) - on_leg(half, first_leg);
            let across = on_leg(first_leg, second_leg) - on_leg(half + first_leg, second_leg);
            match turn {
                Turn::Right => self.cell(across, along),
                Turn::Left => self.cell(along, across),
            }
        })
    }

    /// Every cell, [`ring`](Self::ring) by ring from the top-left to the middle. Reversed, it
    /// leads outwards.
    ///
    /// ```
    /// # use grid_core::{Bounds, Grid, Turn};
    /// let mut order = Grid::filled(Bounds::new(3, 4), 0);
    /// for (count, pos) in order.bounds().spiral_inward(Turn::Right).enumerate() {
    ///     order[pos] = count;
    /// }
    /// assert_eq!(order.cells(), [
    ///     0,  1,  2, 3,
    ///     9, 10, 11, 4,
    ///     8,  7,  6, 5,
    /// ]);
    /// ```
    pub fn spiral_inward(self, turn: Turn) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let (rows, cols) = (self.rows() as u32, self.cols() as u32);
        (0..rows.min(cols).div_ceil(2)).flat_map(move |depth| {
            let corner = self.cell(depth as i32, depth as i32);
            Self::within_limits(corner, rows - 2 * depth, cols - 2 * depth).ring(turn)
        })
    }
}
