//! Moving values along a path: conveyors and gravity. Both only swap, so no value is ever lost.

use alloc::vec::Vec;

use crate::{Grid, Int, Pos, ShapeError};

/// The part that a cell plays in [`Grid::compact_along`].
///
/// ```
/// use grid_core::{Grid, Mobility};
///
/// let mut tiles = Grid::from_rows([[0, 2, 0, 4]])?;
/// let leftwards = tiles.bounds().row(0).rev();
/// tiles.compact_along(leftwards, |&n| if n == 0 { Mobility::Empty } else { Mobility::Loose })?;
/// assert_eq!(tiles.cells(), [2, 4, 0, 0]);
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mobility {
    /// Room that a loose cell can move into.
    Empty,
    /// Moves as far as it can.
    Loose,
    /// Stays, and stops what comes.
    Fixed,
}

impl<T> Grid<T> {
    /// Moves every value on `path` forward by `places`, or back if that is negative. What leaves
    /// one end comes in at the other.
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if the path leaves the grid, which is then unchanged.
    ///
    /// ```
    /// # use grid_core::{Grid, Turn};
    /// let mut belt: Grid<char> = "abc\nh.d\ngfe".parse()?;
    /// belt.shift_along(belt.bounds().ring(Turn::Right), 1)?;
    /// assert_eq!(belt.to_string(), "hab\ng.c\nfed");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shift_along(
        &mut self,
        path: impl IntoIterator<Item: Into<Pos>>,
        places: impl Int,
    ) -> Result<(), ShapeError> {
        let slots = self.slots(path)?;
        let Some(places) = places.wide().checked_rem_euclid(slots.len() as i128) else {
            return Ok(());
        };
        // Three reversals make a rotation.
        let (front, back) = slots.split_at(places as usize);
        for part in [&slots, front, back] {
            for (&a, &b) in part.iter().zip(part.iter().rev()).take(part.len() / 2) {
                self.cells.swap(a, b);
            }
        }
        Ok(())
    }

    /// Slides the loose values on `path` towards its end, in their order, until they meet the
    /// end, a fixed cell or each other.
    ///
    /// # Errors
    /// [`ShapeError::Outside`] if the path leaves the grid, which is then unchanged.
    ///
    /// ```
    /// # use grid_core::{Grid, Mobility};
    /// let mut shelf: Grid<char> = "a.b.#c..".parse()?;
    /// shelf.compact_along(shelf.bounds().row(0), |cell| match cell {
    ///     '.' => Mobility::Empty,
    ///     '#' => Mobility::Fixed,
    ///     _ => Mobility::Loose,
    /// })?;
    /// assert_eq!(shelf.to_string(), "..ab#..c");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compact_along(
        &mut self,
        path: impl IntoIterator<Item: Into<Pos>>,
        mut mobility: impl FnMut(&T) -> Mobility,
    ) -> Result<(), ShapeError> {
        let slots = self.slots(path)?;
        // From here to the end of the path, everything is at rest.
        let mut settled = slots.len();
        for (index, &slot) in slots.iter().enumerate().rev() {
            match mobility(&self.cells[slot]) {
                Mobility::Empty => {}
                Mobility::Fixed => settled = index,
                Mobility::Loose => {
                    settled -= 1;
                    self.cells.swap(slot, slots[settled]);
                }
            }
        }
        Ok(())
    }

    fn slots(&self, path: impl IntoIterator<Item: Into<Pos>>) -> Result<Vec<usize>, ShapeError> {
        path.into_iter().map(|pos| self.checked_slot(pos.into())).collect()
    }
}
