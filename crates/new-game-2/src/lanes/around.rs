//! All that a piece needs to know of the board: the colours of its cell's four neighbours, in a byte.
//!
//! ```text
//! |        is red        |       is blue        |
//! | left down right  up  | left down right  up  |
//! ```

use grid_core::{Dir4, Grid};

use crate::Color;
use crate::engine::{CELLS, FRAME, framed};

pub(super) const BLUE: u8 = 0x0F;
pub(super) const RED: u8 = 0xF0;

/// The two bits that tell of the neighbour towards `dir`.
pub(super) const fn towards(dir: Dir4) -> u8 {
    0x11 << dir.index()
}

/// Fills in each cell of the frame. Those in its first and last rows have blue all round.
#[inline(always)]
pub(super) fn describe(board: &Grid<Color>, around: &mut [u8; CELLS]) {
    let bits = framed(board).map(|color| match color {
        Color::White => 0,
        Color::Red => RED,
        Color::Blue => BLUE,
    });
    around.fill(BLUE);
    let inner = FRAME.cols()..CELLS - FRAME.cols();
    let neighbors = |dir: Dir4| {
        let first = inner.start.wrapping_add_signed(FRAME.delta(dir.offset()));
        bits[first..][..inner.len()].iter().map(move |bits| bits & towards(dir))
    };
    let vertical = neighbors(Dir4::Up).zip(neighbors(Dir4::Down));
    let horizontal = neighbors(Dir4::Left).zip(neighbors(Dir4::Right));
    for (cell, ((up, down), (left, right))) in
        around[inner.clone()].iter_mut().zip(vertical.zip(horizontal))
    {
        *cell = up | down | left | right;
    }
}
