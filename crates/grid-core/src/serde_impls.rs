//! Serde for the types with invariants. They are read through their checked constructors.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{BitGrid, Bounds, Grid, Pos};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Bounds")]
struct BoundsFields {
    top_left: Pos,
    rows: usize,
    cols: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct GridFields<Cells> {
    bounds: Bounds,
    cells: Cells,
}

impl Serialize for Bounds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BoundsFields { top_left: self.top_left(), rows: self.rows(), cols: self.cols() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Bounds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let BoundsFields { top_left, rows, cols } = BoundsFields::deserialize(deserializer)?;
        Self::try_new(rows, cols).and_then(|size| size.at(top_left)).map_err(D::Error::custom)
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GridFields { bounds: self.bounds(), cells: self.cells() }.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let GridFields::<Vec<T>> { bounds, cells } = GridFields::deserialize(deserializer)?;
        Self::from_vec(bounds, cells).map_err(D::Error::custom)
    }
}

/// As a `Grid<bool>`, so that a short text cannot ask for a large allocation.
impl Serialize for BitGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Grid::from_fn(self.bounds(), |pos| self.contains(pos)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BitGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let grid = Grid::<bool>::deserialize(deserializer)?;
        Ok(Self::from_fn(grid.bounds(), |pos| grid[pos]))
    }
}
