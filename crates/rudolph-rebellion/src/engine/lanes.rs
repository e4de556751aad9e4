//! What is worked out for all santas at once. A santa is a lane of a vector and a bit of a set.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, mask16x32};
use grid_core::{Dir4, Offset, Pos};

pub(super) const LANES: usize = 32;
/// The board is kept this wide, so that a cell's row and column are a shift and a mask away.
pub(super) const WIDTH: i16 = 64;

/// A flat index: `row * WIDTH + col`. Its order is reading order.
pub(super) type Cell = i16;
pub(super) type SantaSet = u32;

#[inline(always)]
pub(super) const fn cell_of(pos: Pos) -> Cell {
    delta_of(Offset::new(pos.row, pos.col))
}

#[inline(always)]
pub(super) const fn delta_of(offset: Offset) -> Cell {
    offset.rows as i16 * WIDTH + offset.cols as i16
}

#[inline(always)]
pub(super) const fn pos_of(cell: Cell) -> Pos {
    Pos::new(cell as i32 >> WIDTH.ilog2(), cell as i32 & (WIDTH as i32 - 1))
}

/// All santas, as seen from Rudolph.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd> {
    simd: S,
    cells: i16x32<S>,
    rows_to_go: i16x32<S>,
    cols_to_go: i16x32<S>,
}

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, cells: &[Cell; LANES], rudolph: Pos) -> Self {
        let cells = i16x32::from_slice(simd, cells);
        let rows_to_go = i16x32::splat(simd, rudolph.row as i16) - (cells >> WIDTH.ilog2());
        let cols_to_go = i16x32::splat(simd, rudolph.col as i16) - (cells & (WIDTH - 1));
        Self { simd, cells, rows_to_go, cols_to_go }
    }

    /// The nearest santa's cell. Of equals it takes the last in reading order, which is the rule.
    #[inline(always)]
    pub(super) fn target(self, on_board: SantaSet) -> Cell {
        let Self { cells, rows_to_go: rows, cols_to_go: cols, .. } = self;
        let distances = self.mask(on_board).select(rows * rows + cols * cols, self.splat(i16::MAX));
        distances.simd_eq(distances.reduce_min()).select(cells, self.splat(0)).reduce_max()
    }

    /// Each santa's first choice of cell, its second, and its own, which also stands for "none".
    ///
    /// A step along an axis with `d` to go gains `2|d| - 1`, so the longer axis comes first. In the
    /// order up, right, down, left, a tie goes to the column in all cases but down against right.
    #[inline(always)]
    pub(super) fn choices(self, moving: SantaSet) -> [[Cell; LANES]; 3] {
        let Self { cells, rows_to_go: rows, cols_to_go: cols, .. } = self;
        let moving = self.mask(moving);
        let in_column = moving.select(cells + self.step(rows, Dir4::Down), cells);
        let in_row = moving.select(cells + self.step(cols, Dir4::Right), cells);
        let row_first = cols.abs().simd_gt(rows.abs()) | (rows.simd_eq(cols) & rows.simd_gt(0));
        let (first, second) =
            (row_first.select(in_row, in_column), row_first.select(in_column, in_row));
        [first.to_array(), second.to_array(), cells.to_array()]
    }

    #[inline(always)]
    fn step(self, to_go: i16x32<S>, forward: Dir4) -> i16x32<S> {
        to_go.min(1).max(-1) * delta_of(forward.offset())
    }

    #[inline(always)]
    fn mask(self, santas: SantaSet) -> mask16x32<S> {
        mask16x32::from_bitmask(self.simd, santas.into())
    }

    #[inline(always)]
    fn splat(self, value: i16) -> i16x32<S> {
        i16x32::splat(self.simd, value)
    }
}

/// The santas on a cell.
#[inline(always)]
pub(super) fn santas_on<S: Simd>(simd: S, cells: &[Cell; LANES], cell: Cell) -> SantaSet {
    i16x32::from_slice(simd, cells).simd_eq(cell).to_bitmask() as SantaSet
}
