//! A cell as a program writes it: two numbers, or both packed in one.

use grid_core::{Bounds, Pos};

/// A cell from a program's row and column, which may be far off the board.
pub(crate) fn cell_from(row: i64, col: i64) -> Option<Pos> {
    Some(Pos::new(i16::try_from(row).ok()?, i16::try_from(col).ok()?))
}

/// A cell as one number: the row times a stride, and the column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packing {
    origin: i64,
    /// The stride is the board's width and this much, or else 100.
    margin: Option<i64>,
}

impl Packing {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let kinds = [(0, Some(0)), (1, Some(1)), (1, Some(2)), (0, None), (1, None)];
        kinds.into_iter().map(|(origin, margin)| Self { origin, margin })
    }

    fn stride(self, bounds: Bounds) -> i64 {
        self.margin.map_or(100, |margin| bounds.cols() as i64 + margin)
    }

    pub(crate) fn pack(self, pos: Pos, bounds: Bounds) -> i64 {
        (i64::from(pos.row) + self.origin) * self.stride(bounds) + i64::from(pos.col) + self.origin
    }

    pub(crate) fn unpack(self, packed: i64, bounds: Bounds) -> Option<Pos> {
        let stride = self.stride(bounds);
        cell_from(packed.div_euclid(stride) - self.origin, packed.rem_euclid(stride) - self.origin)
    }
}
