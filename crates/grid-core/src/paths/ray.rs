//! Straight paths: rays, rows and columns.

use core::iter::{self, FusedIterator};

use crate::geometry::Local;
use crate::{Bounds, Dir4, Int, Offset, Pos};

/// A straight path that ends at the edge. It knows its length and can be walked from either end.
///
/// ```
/// use grid_core::{Bounds, Dir8, Pos};
///
/// let mut diagonal = Bounds::new(3, 8).ray(Pos::ORIGIN, Dir8::DownRight);
/// assert_eq!(diagonal.len(), 3);
/// assert_eq!(diagonal.next_back(), Some(Pos::new(2, 2)));
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Ray {
    next: Pos,
    step: Offset,
    remaining: u32,
}

impl Iterator for Ray {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.remaining = self.remaining.checked_sub(1)?;
        let pos = self.next;
        self.next += self.step;
        Some(pos)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining as usize, Some(self.remaining as usize))
    }
}

impl DoubleEndedIterator for Ray {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(self.next + self.step * self.remaining as i32)
    }
}

impl ExactSizeIterator for Ray {}
impl FusedIterator for Ray {}

impl Pos {
    /// This position, then one `step` after another, without end. [`Bounds::ray`] has an end.
    ///
    /// ```
    /// # use grid_core::{Dir4, Pos};
    /// assert_eq!(Pos::ORIGIN.ray(Dir4::Left).nth(2), Some(Pos::new(0, -2)));
    /// ```
    #[inline]
    pub fn ray(self, step: impl Into<Offset>) -> impl Iterator<Item = Self> + Clone {
        let step = step.into();
        iter::successors(Some(self), move |&pos| Some(pos + step))
    }
}

impl Bounds {
    /// `pos`, then one `step` after another, up to the edge.
    ///
    /// Empty if `pos` is outside. A step of zero gives `pos` once.
    #[inline]
    pub fn ray(self, pos: impl Into<Pos>, step: impl Into<Offset>) -> Ray {
        /// How many steps fit along one axis.
        #[inline]
        fn room(at: u64, side: usize, step: i32) -> u32 {
            let cells = if step > 0 { side as u32 - 1 - at as u32 } else { at as u32 };
            cells.checked_div(step.unsigned_abs()).unwrap_or(u32::MAX)
        }
        let (pos, step) = (pos.into(), step.into());
        let Local { row, col } = self.local(pos);
        let remaining = if !self.contains(pos) {
            0
        } else if step == Offset::ZERO {
            1
        } else {
            1 + room(row, self.rows(), step.rows).min(room(col, self.cols(), step.cols))
        };
        Ray { next: pos, step, remaining }
    }

    /// The cells of one row, from the left. Empty if the row is outside.
    #[inline]
    pub fn row(self, row: impl Int) -> Ray {
        self.ray(Pos::new(row, self.top_left().col), Dir4::Right)
    }

    /// The cells of one column, from the top. Empty if the column is outside.
    #[inline]
    pub fn col(self, col: impl Int) -> Ray {
        self.ray(Pos::new(self.top_left().row, col), Dir4::Down)
    }

    /// Every row (from the top) or every column (from the left), each walked towards `dir`.
    ///
    /// ```
    /// # use grid_core::{Bounds, Dir4, Pos};
    /// let upwards: Vec<_> = Bounds::square(2).lanes(Dir4::Up).map(Vec::from_iter).collect();
    /// assert_eq!(upwards, [[Pos::new(1, 0), Pos::new(0, 0)], [Pos::new(1, 1), Pos::new(0, 1)]]);
    /// ```
    pub fn lanes(self, dir: Dir4) -> impl ExactSizeIterator<Item = Ray> + Clone {
        let starts = match dir {
            Dir4::Up => self.row(self.bottom_right().row),
            Dir4::Right => self.col(self.top_left().col),
            Dir4::Down => self.row(self.top_left().row),
            Dir4::Left => self.col(self.bottom_right().col),
        };
        starts.map(move |start| self.ray(start, dir))
    }
}
