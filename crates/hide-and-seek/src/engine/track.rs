//! Runners that go up and down. A row of the seeker's range is one vector, so a move is: mask out
//! the movers of each row, and add them to the row above or below.

use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use grid_core::{Bordered, Bounds, Dir4, Offset, Pos};

use crate::Runner;
use crate::model::RANGE;

/// A cell counts runners facing down in its low half and up in its high half. Neither count can
/// pass 999, the runners of one column.
const DOWN: u32 = 0x0000_FFFF;
const UP: u32 = 0xFFFF_0000;
const HALF: u32 = 16;

/// The window that a turn can change: the range, and one row more above and below. Its 7 columns
/// are widened to a vector's 8.
const ROWS: usize = 2 * RANGE + 3;
const LANES: usize = 8;
const SEEKER_IN_WINDOW: Offset = Offset { rows: RANGE as i32 + 1, cols: RANGE as i32 };

type Masks = [[u32; LANES]; ROWS];
const IN_RANGE: Masks = movers(None);
const GOING_DOWN: Masks = movers(Some(Dir4::Down));
const GOING_UP: Masks = movers(Some(Dir4::Up));

/// The counts in range that face this way and are not blocked by the seeker; or all in range.
const fn movers(facing: Option<Dir4>) -> Masks {
    let mut masks = [[0; LANES]; ROWS];
    let mut cell = 0;
    while cell < ROWS * LANES {
        let (row, lane) = (cell / LANES, cell % LANES);
        let away = Offset {
            rows: row as i32 - SEEKER_IN_WINDOW.rows,
            cols: lane as i32 - SEEKER_IN_WINDOW.cols,
        };
        masks[row][lane] = match facing {
            _ if away.manhattan() > RANGE => 0,
            None => UP | DOWN,
            Some(way) if away.cols == 0 && away.rows + way.offset().rows == 0 => 0,
            Some(Dir4::Down) => DOWN,
            Some(_) => UP,
        };
        cell += 1;
    }
    masks
}

#[derive(Clone, Debug)]
pub(super) struct Track {
    counts: Bordered<u32>,
}

impl Track {
    pub(super) fn new(bounds: Bounds) -> Self {
        // The border is wide enough for the window of a seeker in any corner.
        Self { counts: Bordered::new(bounds, RANGE + 1, 0, 0) }
    }

    /// Adds one that faces down.
    #[inline]
    pub(super) fn add_runner(&mut self, pos: Pos) {
        let cell = self.counts.index_of(pos);
        self.counts[cell] += 1;
    }

    pub(super) fn runners(&self) -> impl Iterator<Item = Runner> {
        self.counts.bounds().positions().flat_map(|pos| {
            let those = |facing, count| iter::repeat_n(Runner { pos, facing }, count as usize);
            those(Dir4::Down, self.counts[pos] & DOWN)
                .chain(those(Dir4::Up, self.counts[pos] >> HALF))
        })
    }

    #[inline(always)]
    pub(super) fn move_runners<S: Simd>(&mut self, simd: S, seeker: Pos) {
        let corner = seeker - SEEKER_IN_WINDOW;
        let stride = self.counts.stride();
        let bounds = self.counts.bounds();
        let start = self.counts.index_of(corner);
        let window = &mut self.counts.cells_mut()[start..];
        let vector = |lanes: &[u32]| u32x8::from_slice(simd, &lanes[..LANES]);

        // Bounce: in the first and last rows, those in range that face out change halves.
        let (top, bottom) =
            (bounds.top_left().row - corner.row, bounds.bottom_right().row - corner.row);
        if let Some(in_range) = IN_RANGE.get(top as usize) {
            let lanes = &mut window[top as usize * stride..][..LANES];
            let turning = vector(lanes) & vector(in_range) & UP;
            (vector(lanes) - turning + (turning >> HALF)).store_slice(lanes);
        }
        if let Some(in_range) = IN_RANGE.get(bottom as usize) {
            let lanes = &mut window[bottom as usize * stride..][..LANES];
            let turning = vector(lanes) & vector(in_range) & DOWN;
            (vector(lanes) - turning + (turning << HALF)).store_slice(lanes);
        }

        let mut rows = [u32x8::splat(simd, 0); ROWS];
        for (row, counts) in rows.iter_mut().enumerate() {
            *counts = vector(&window[row * stride..]);
        }
        let before = rows;
        for row in 1..ROWS - 1 {
            let (down, up) =
                (before[row] & vector(&GOING_DOWN[row]), before[row] & vector(&GOING_UP[row]));
            rows[row] -= down | up;
            rows[row + 1] += down;
            rows[row - 1] += up;
        }
        for (row, counts) in rows.iter().enumerate() {
            counts.store_slice(&mut window[row * stride..][..LANES]);
        }
    }

    /// Empties a cell if it is open to view, and returns how many that catches.
    #[inline(always)]
    pub(super) fn catch(&mut self, pos: Pos, is_open: bool) -> u32 {
        let cell = self.counts.index_of(pos);
        let caught = self.counts[cell] * u32::from(is_open);
        self.counts[cell] -= caught;
        (caught & DOWN) + (caught >> HALF)
    }
}
