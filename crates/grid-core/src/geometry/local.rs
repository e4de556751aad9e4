//! From positions to places in storage.

use crate::hint::cold_path;
use crate::{Bounds, Offset, Pos};

/// Row and column from the top-left cell of some bounds. Those before it wrap to more than any
/// side, so one comparison tests both edges.
#[derive(Clone, Copy)]
pub(crate) struct Local {
    pub(crate) row: u64,
    pub(crate) col: u64,
}

impl Local {
    #[inline]
    pub(crate) const fn after(self, step: Offset) -> Self {
        Self {
            row: self.row.wrapping_add(step.rows as u64),
            col: self.col.wrapping_add(step.cols as u64),
        }
    }
}

impl Bounds {
    /// Exact for every position, and after any step from it.
    #[inline]
    pub(crate) const fn local(self, pos: Pos) -> Local {
        let corner = self.top_left();
        Local {
            row: (pos.row as i64 - corner.row as i64) as u64,
            col: (pos.col as i64 - corner.col as i64) as u64,
        }
    }

    /// A cheaper `local`, with no sign extension. It is the same for a position inside; one
    /// outside stays outside, but steps from it are wrong.
    #[inline]
    pub(crate) const fn local_wrapped(self, pos: Pos) -> Local {
        let corner = self.top_left();
        Local {
            row: pos.row.wrapping_sub(corner.row) as u32 as u64,
            col: pos.col.wrapping_sub(corner.col) as u32 as u64,
        }
    }

    /// The position `rows` below and `cols` right of the top-left cell.
    #[inline]
    pub(crate) const fn cell(self, rows: i32, cols: i32) -> Pos {
        let corner = self.top_left();
        Pos { row: corner.row.wrapping_add(rows), col: corner.col.wrapping_add(cols) }
    }

    #[inline]
    pub(crate) const fn holds(self, local: Local) -> bool {
        local.row < self.rows() as u64 && local.col < self.cols() as u64
    }

    /// The place of `pos` in reading order; for a position outside, `area()` or more.
    #[inline]
    pub(crate) fn slot(self, pos: Pos) -> usize {
        // The compiler takes this test out of loops, and the usual case then subtracts nothing.
        if self.top_left() == Pos::ORIGIN {
            return self.local_slot(Self::default().local_wrapped(pos));
        }
        cold_path();
        self.local_slot(self.local_wrapped(pos))
    }

    /// A row outside lands past the end by itself, so the slice's own check is the row's check.
    #[inline]
    pub(crate) fn local_slot(self, Local { row, col }: Local) -> usize {
        let cols = self.cols() as u64;
        if col >= cols {
            cold_path();
            return usize::MAX;
        }
        usize::try_from(row.wrapping_mul(cols).wrapping_add(col)).unwrap_or(usize::MAX)
    }
}
