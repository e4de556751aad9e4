//! The straight line between two cells, and what it lets one see.

use crate::{Grid, Pos};

impl Pos {
    /// The cells nearest to the straight line from here to `end`, both included, each a step in one
    /// of eight directions from the last.
    ///
    /// Halfway between two cells it takes the lower or the right one, so the line back has the same
    /// cells.
    ///
    /// ```
    /// # use grid_core::{BitGrid, Bounds, Pos};
    /// let line = BitGrid::from_positions(Bounds::new(3, 7), Pos::ORIGIN.line_to((2, 6)));
    /// assert_eq!(line.to_string(), "##.....\n\
    ///                               ..###..\n\
    ///                               .....##");
    /// ```
    pub fn line_to(self, end: impl Into<Self>) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let end = end.into();
        let steps = self.row.abs_diff(end.row).max(self.col.abs_diff(end.col));
        let length = u64::from(steps.max(1));
        (0..=steps).map(move |step| {
            // Counted from the lesser end, so that a half rounds the same way in both directions.
            let between = |from: i32, to: i32| {
                let taken = if from <= to { step } else { steps - step };
                let gone = (u64::from(from.abs_diff(to)) * u64::from(taken) + length / 2) / length;
                from.min(to).wrapping_add_unsigned(gone as u32)
            };
            Self::new(between(self.row, end.row), between(self.col, end.col))
        })
    }
}

impl<T> Grid<T> {
    /// Whether both cells are on the grid, and no cell between them on their
    /// [line](Pos::line_to) passes `blocks`. A wall can so be seen, and sight is mutual.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let room: Grid<char> = "a#b\n\
    ///                         ...".parse()?;
    /// assert!(!room.sees((0, 0), (0, 2), |&cell| cell == '#'));
    /// assert!(room.sees((0, 0), (1, 2), |&cell| cell == '#'));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn sees(
        &self,
        from: impl Into<Pos>,
        to: impl Into<Pos>,
        mut blocks: impl FnMut(&T) -> bool,
    ) -> bool {
        let (from, to) = (from.into(), to.into());
        let mut between = from.line_to(to).filter(|&pos| pos != from && pos != to);
        self.bounds().contains(from)
            && self.bounds().contains(to)
            && !between.any(|pos| blocks(&self[pos]))
    }

    /// The cells that `from` [`sees`](Self::sees), itself included, in reading order.
    ///
    /// It follows a line to each cell of the grid. For a short range, it is faster to ask `sees` of
    /// the cells in range.
    ///
    /// ```
    /// # use grid_core::Grid;
    /// let room: Grid<char> = ".....\n\
    ///                         @.#..\n\
    ///                         .....".parse()?;
    /// let seen: Vec<_> = room.visible_from((1, 0), |&cell| cell == '#').collect();
    /// let drawn = room.map(|pos, &cell| if seen.contains(&pos) { cell } else { '?' });
    /// assert_eq!(drawn.to_string(), "....?\n\
    ///                                @.#??\n\
    ///                                .....");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn visible_from(
        &self,
        from: impl Into<Pos>,
        mut blocks: impl FnMut(&T) -> bool,
    ) -> impl Iterator<Item = Pos> {
        let from = from.into();
        self.bounds().positions().filter(move |&to| self.sees(from, to, &mut blocks))
    }
}
