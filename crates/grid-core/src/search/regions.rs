//! Splitting a grid into connected parts. One test picks both the seeds and the steps, so that the
//! two cannot disagree.

use alloc::vec::Vec;

use crate::{Bfs, Grid, Offset, Pos};

impl<T> Grid<T> {
    /// The connected groups of the cells that pass `is_land`.
    ///
    /// Two cells touch if one of `steps` leads from either to the other. Each group begins with its
    /// first cell in reading order, and the groups are in that order too.
    ///
    /// ```
    /// # use grid_core::{Dir4, Dir8, Grid};
    /// let map: Grid<char> = ".#.\n###\n.#.".parse()?;
    /// assert_eq!(map.islands(Dir4::ALL, |&cell| cell == '.').len(), 4);
    /// assert_eq!(map.islands(Dir8::ALL, |&cell| cell == '#').len(), 1);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn islands(
        &self,
        steps: impl IntoIterator<Item: Into<Offset>>,
        mut is_land: impl FnMut(&T) -> bool,
    ) -> Vec<Vec<Pos>> {
        let land = self.map(|_, cell| is_land(cell));
        let seeds = self.bounds().positions().filter(|&pos| land[pos]);
        land.floods(seeds, steps)
    }

    /// The connected groups of equal cells. Every cell is in one; the rest is as for
    /// [`islands`](Self::islands).
    ///
    /// ```
    /// # use grid_core::{Dir4, Grid};
    /// let farm: Grid<char> = "aab\nbab".parse()?;
    /// let fields = farm.regions(Dir4::ALL);
    /// let crops = fields.iter().map(|field| (farm[field[0]], field.len()));
    /// assert!(crops.eq([('a', 3), ('b', 2), ('b', 1)]));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn regions(&self, steps: impl IntoIterator<Item: Into<Offset>>) -> Vec<Vec<Pos>>
    where
        T: PartialEq,
    {
        self.floods(self.bounds().positions(), steps)
    }

    fn floods(
        &self,
        seeds: impl Iterator<Item = Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
    ) -> Vec<Vec<Pos>>
    where
        T: PartialEq,
    {
        let mut both_ways: Vec<Offset> =
            steps.into_iter().map(Into::into).flat_map(|step| [step, -step]).collect();
        both_ways.sort_unstable();
        both_ways.dedup();
        let mut bfs = Bfs::new(self.bounds());
        let floods = bfs.regions(seeds, &both_ways, |from, to| self[from] == self[to]);
        floods.map(<[_]>::to_vec).collect()
    }
}
