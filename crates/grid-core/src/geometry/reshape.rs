//! Bounds made from other bounds, or from positions.

use crate::{Bounds, Int, Offset, Pos, ShapeError};

impl Bounds {
    /// The least bounds that hold all of `positions`; for none, empty bounds.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// let bounds = Bounds::around([Pos::new(4, -1), Pos::new(3, 1)])?;
    /// assert_eq!(bounds.to_string(), "2x3 at (3, -1)");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn around(positions: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, ShapeError> {
        let spans = positions.into_iter().map(Into::into).map(|pos: Pos| (pos, pos));
        let whole = spans.reduce(|a, b| (a.0.least_of_each(b.0), a.1.greatest_of_each(b.1)));
        let Some((first, last)) = whole else { return Ok(Self::default()) };
        let side = |first: i32, last: i32| (last.abs_diff(first) as usize).saturating_add(1);
        Self::try_new(side(first.row, last.row), side(first.col, last.col))?.at(first)
    }

    /// The same size, with its top-left cell at the origin.
    #[inline]
    #[must_use]
    pub const fn at_origin(self) -> Self {
        Self::within_limits(Pos::ORIGIN, self.rows() as u32, self.cols() as u32)
    }

    /// The same size, moved by `step`.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    pub fn shifted(self, step: impl Into<Offset>) -> Result<Self, ShapeError> {
        // A corner that wraps round lands beyond the limits.
        self.at(self.top_left() + step)
    }

    /// The same top-left cell, with another size.
    ///
    /// # Errors
    /// As for [`try_new`](Self::try_new).
    ///
    /// ```
    /// # use grid_core::Bounds;
    /// let map = Bounds::new(2, 3);
    /// assert_eq!(map.resized(map.rows(), 2 * map.cols())?, Bounds::new(2, 6));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn resized(self, rows: impl Int, cols: impl Int) -> Result<Self, ShapeError> {
        Self::try_new(rows, cols)?.at(self.top_left())
    }

    /// With `margin` more cells on every side; with fewer if it is negative, down to none.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    ///
    /// ```
    /// # use grid_core::Bounds;
    /// assert_eq!(Bounds::new(2, 3).grown(1)?.to_string(), "4x5 at (-1, -1)");
    /// assert_eq!(Bounds::new(4, 5).grown(-1)?.to_string(), "2x3 at (1, 1)");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn grown(self, margin: impl Int) -> Result<Self, ShapeError> {
        let margin = margin.coordinate();
        let side = |side: usize| side.saturating_add_signed((margin as isize).saturating_mul(2));
        let size = Self::try_new(side(self.rows()), side(self.cols()))?;
        let grown = size.at(self.top_left() - Offset::new(margin, margin));
        // An empty result has no cell that could lie too far out.
        grown.or_else(|error| if size.is_empty() { Ok(size) } else { Err(error) })
    }

    /// Rows and columns exchanged: the mirror image in the diagonal through the origin.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self::within_limits(self.top_left().transposed(), self.cols() as u32, self.rows() as u32)
    }

    /// The cells that are in both, or `None` if there is none.
    ///
    /// ```
    /// # use grid_core::{Bounds, Pos};
    /// let board = Bounds::square(4);
    /// let corner = Pos::new(3, 3);
    /// assert_eq!(board.intersection(board.at(corner)?), Some(Bounds::square(1).at(corner)?));
    /// assert_eq!(board.intersection(board.at(Pos::new(0, 4))?), None);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = self.top_left().greatest_of_each(other.top_left());
        let last = self.bottom_right().least_of_each(other.bottom_right());
        (first.row <= last.row && first.col <= last.col).then(|| {
            let Offset { rows, cols } = last - first;
            Self::within_limits(first, rows as u32 + 1, cols as u32 + 1)
        })
    }

    /// The least bounds that hold the cells of both.
    ///
    /// # Errors
    /// [`ShapeError::TooLarge`] past the limits of the type.
    pub fn union(self, other: Self) -> Result<Self, ShapeError> {
        Self::around(self.far_corners().chain(other.far_corners()))
    }

    /// The cell nearest to `pos`, in bounds that are not empty.
    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        pos.greatest_of_each(self.top_left()).least_of_each(self.bottom_right())
    }
}

impl Pos {
    fn least_of_each(self, other: Self) -> Self {
        Self::new(self.row.min(other.row), self.col.min(other.col))
    }

    fn greatest_of_each(self, other: Self) -> Self {
        Self::new(self.row.max(other.row), self.col.max(other.col))
    }
}
