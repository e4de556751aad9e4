//! Moving every cell by one step. All rows move at once, as one long run of bits; then the columns
//! that ran over into a neighbouring row are put right.

use super::bits;
use crate::{BitGrid, Offset};

impl BitGrid {
    /// A copy with every cell moved by `step`. What leaves the bounds is lost.
    ///
    /// ```
    /// # use grid_core::{BitGrid, Bounds, Dir4, Pos};
    /// let ends = BitGrid::from_positions(Bounds::new(2, 3), [Pos::new(0, 0), Pos::new(0, 2)]);
    /// assert_eq!(ends.shifted(Dir4::Right).to_string(), ".#.\n...");
    /// assert_eq!(ends.wrapping_shifted(Dir4::Right).to_string(), "##.\n...");
    /// ```
    #[must_use]
    pub fn shifted(&self, step: impl Into<Offset>) -> Self {
        let step = step.into();
        let (rows, cols) = (self.bounds.rows(), self.bounds.cols());
        let sideways = step.cols.unsigned_abs() as usize;
        let mut moved = Self::new(self.bounds);
        if step.rows.unsigned_abs() as usize >= rows || sideways >= cols {
            return moved;
        }
        let delta = i64::from(step.rows) * cols as i64 + i64::from(step.cols);
        let distance = delta.unsigned_abs() as usize;
        let (from, to) = if delta < 0 { (distance, 0) } else { (0, distance) };
        bits::copy(&mut moved.words, to, &self.words, from, self.bounds.area() - distance);

        if sideways > 0 {
            let entered = if step.cols < 0 { cols - sideways } else { 0 };
            (0..rows).for_each(|row| bits::clear(&mut moved.words, row * cols + entered, sideways));
        }
        moved
    }

    /// Like [`shifted`](Self::shifted) when opposite edges are joined.
    #[must_use]
    pub fn wrapping_shifted(&self, step: impl Into<Offset>) -> Self {
        let mut moved = Self::new(self.bounds);
        if self.bounds.is_empty() {
            return moved;
        }
        let (rows, cols, area) = (self.bounds.rows(), self.bounds.cols(), self.bounds.area());
        let step = step.into();
        let down = step.rows.rem_euclid(rows as i32) as usize;
        let right = step.cols.rem_euclid(cols as i32) as usize;
        // The shorter way round leaves fewer columns to put right.
        let goes_left = right > cols / 2;
        let first_row = if goes_left { (down + rows - 1) % rows } else { down };
        let distance = first_row * cols + right;
        bits::copy(&mut moved.words, distance, &self.words, 0, area - distance);
        bits::copy(&mut moved.words, 0, &self.words, area - distance, distance);

        let (from, to, length) =
            if goes_left { (0, right, cols - right) } else { (cols - right, 0, right) };
        if length > 0 {
            for (row, moved_row) in (down..rows).chain(0..down).enumerate() {
                let (from, to) = (row * cols + from, moved_row * cols + to);
                bits::copy(&mut moved.words, to, &self.words, from, length);
            }
        }
        moved
    }
}
