//! Splitting a grid into connected parts.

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
        land.floods(seeds, steps, |_, &is_land| is_land)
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
        self.regions_by(steps, T::eq)
    }

    /// Like [`regions`](Self::regions), where two cells that touch are joined if they pass
    /// `joins`. It must give the same for both orders of the two.
    ///
    /// ```
    /// # use grid_core::{Dir4, Grid};
    /// let heights = Grid::<u32>::from_rows([[1, 2, 3],
    ///                                       [9, 8, 4]])?;
    /// let slopes = heights.regions_by(Dir4::ALL, |&a, &b| a.abs_diff(b) <= 1);
    /// assert!(slopes.iter().map(Vec::len).eq([4, 2]));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    pub fn regions_by(
        &self,
        steps: impl IntoIterator<Item: Into<Offset>>,
        joins: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Vec<Pos>> {
        self.floods(self.bounds().positions(), steps, joins)
    }

    fn floods(
        &self,
        seeds: impl Iterator<Item = Pos>,
        steps: impl IntoIterator<Item: Into<Offset>>,
        mut joins: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Vec<Pos>> {
        let mut both_ways: Vec<Offset> =
            steps.into_iter().map(Into::into).flat_map(|step| [step, -step]).collect();
        both_ways.sort_unstable();
        both_ways.dedup();
        let mut bfs = Bfs::new(self.bounds());
        let floods = seeds.map(|seed| {
            bfs.flood([seed], &both_ways, |from, to| joins(&self[from], &self[to])).to_vec()
        });
        floods.filter(|cells| !cells.is_empty()).collect()
    }
}
