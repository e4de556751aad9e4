//! A cell of every game's board.

use fearless_simd::prelude::*;
use grid_core::Pos;
use gridsim_puzzle::lanes::{Bytes, Mask, Row};

/// No flight is longer than the board, so none ends at [`OUT`].
pub(super) const LONGEST_SIDE: u32 = 60;
/// The row and column of a santa that is out, and of an empty slot. From any cell that is further
/// than the board's far corner is, yet the difference fits a signed byte.
pub(super) const OUT: u8 = 127;

/// Cells or steps. Above and left of the board, the bytes wrap round.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd> {
    pub(super) row: Bytes<S>,
    pub(super) col: Bytes<S>,
}

impl<S: Simd> Cells<S> {
    #[inline(always)]
    pub(super) fn plus(self, step: Self) -> Self {
        Self { row: self.row + step.row, col: self.col + step.col }
    }

    #[inline(always)]
    pub(super) fn minus(self, other: Self) -> Self {
        Self { row: self.row - other.row, col: self.col - other.col }
    }

    /// Zero where the two are the same.
    #[inline(always)]
    pub(super) fn differences(self, other: Self) -> Bytes<S> {
        (self.row ^ other.row) | (self.col ^ other.col)
    }

    #[inline(always)]
    pub(super) fn equals(self, other: Self) -> Mask<S> {
        self.row.simd_eq(other.row) & self.col.simd_eq(other.col)
    }

    /// These in the `chosen` lanes, and `others` in the rest.
    #[inline(always)]
    pub(super) fn or_else(self, chosen: Mask<S>, others: Self) -> Self {
        Self { row: chosen.select(self.row, others.row), col: chosen.select(self.col, others.col) }
    }

    /// Each part as -1, 0 or 1.
    #[inline(always)]
    pub(super) fn signum(self) -> Self {
        Self { row: signum(self.row), col: signum(self.col) }
    }

    /// A step of one cell, `count` times over.
    #[inline(always)]
    pub(super) fn times(self, count: Bytes<S>) -> Self {
        Self { row: with_sign(count, self.row), col: with_sign(count, self.col) }
    }

    /// [`OUT`] for those that are off a board whose last row and column is `edge`.
    #[inline(always)]
    pub(super) fn or_out(self, edge: Bytes<S>) -> Self {
        let out = Bytes::splat(edge.simd, OUT);
        self.or_else(self.row.max(self.col).simd_le(edge), Self { row: out, col: out })
    }
}

#[inline(always)]
pub(super) fn signum<S: Simd>(bytes: Bytes<S>) -> Bytes<S> {
    bytes.cast_signed().min(1).max(-1).cast_unsigned()
}

#[inline(always)]
pub(super) fn magnitude<S: Simd>(bytes: Bytes<S>) -> Bytes<S> {
    bytes.cast_signed().abs().cast_unsigned()
}

/// 255, which is also -1, in the `chosen` lanes, and 0 in the rest.
#[inline(always)]
pub(super) fn all_ones<S: Simd>(chosen: Mask<S>) -> Bytes<S> {
    chosen.to_vector().cast_unsigned()
}

/// `count` times `sign`, which is -1, 0 or 1. No processor multiplies bytes.
#[inline(always)]
fn with_sign<S: Simd>(count: Bytes<S>, sign: Bytes<S>) -> Bytes<S> {
    (count & all_ones(sign.simd_eq(1))) - (count & all_ones(sign.simd_eq(u8::MAX)))
}

/// [`Cells`] at rest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Places {
    pub(super) row: Row,
    pub(super) col: Row,
}

impl Default for Places {
    fn default() -> Self {
        Self { row: Row([OUT; _]), col: Row([OUT; _]) }
    }
}

impl Places {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Cells<S> {
        Cells { row: self.row.load(simd), col: self.col.load(simd) }
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, cells: Cells<S>) {
        self.row.store(cells.row);
        self.col.store(cells.col);
    }

    #[inline(always)]
    pub(super) fn store_where<S: Simd>(&mut self, chosen: Mask<S>, cells: Cells<S>) {
        self.row.store_where(chosen, cells.row);
        self.col.store_where(chosen, cells.col);
    }

    #[inline(always)]
    pub(super) fn are_on_board<S: Simd>(&self, simd: S) -> Mask<S> {
        self.row.load(simd).cast_signed().simd_lt(OUT as i8)
    }

    #[inline]
    pub(super) fn get(&self, lane: usize) -> Option<Pos> {
        (self.row.0[lane] != OUT).then(|| Pos::new(self.row.0[lane], self.col.0[lane]))
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, pos: Option<Pos>) {
        (self.row.0[lane], self.col.0[lane]) =
            pos.map_or((OUT, OUT), |pos| (pos.row as u8, pos.col as u8));
    }
}
