//! All that a piece needs to know of the board: the colours of its cell's four neighbours, in a byte.
//! Cells are numbered in reading order.
//!
//! ```text
//! |        is red        |       is blue        |
//! | left down right  up  | left down right  up  |
//! ```

use fearless_simd::prelude::*;
use fearless_simd::u8x32;
use grid_core::{Dir4, Grid};

use crate::Color;
use crate::engine::LONGEST_SIDE;

pub(super) const BLUE: u8 = 0x0F;
pub(super) const RED: u8 = 0xF0;

/// A byte for each cell that a byte can name.
pub(super) type Around = [u8; 256];
/// Past the largest board, so that it stays blue all round.
pub(super) const NOWHERE: u8 = u8::MAX;
/// So many cells are described at once.
const BLOCK: usize = 32;
const BLOCKS: usize = LONGEST_SIDE.pow(2).div_ceil(BLOCK);

/// For each side, each cell's column.
static COLUMNS: [[[u8; BLOCK]; BLOCKS]; LONGEST_SIDE + 1] = {
    let mut all = [[[0; _]; _]; _];
    let mut side = 1;
    while side <= LONGEST_SIDE {
        let mut cell = 0;
        while cell < side * side {
            all[side][cell / BLOCK][cell % BLOCK] = (cell % side) as u8;
            cell += 1;
        }
        side += 1;
    }
    all
};

/// The two bits that tell of the neighbour towards `dir`.
pub(super) const fn towards(dir: Dir4) -> u8 {
    0x11 << dir.index()
}

/// Fills in each cell of `board`.
#[inline(always)]
pub(super) fn describe<S: Simd>(simd: S, board: &Grid<Color>, around: &mut Around) {
    let (side, cells) = (board.bounds().cols(), board.cells());
    // The edge acts as blue does, so a blue row comes before the board and another after it.
    let mut colors = [Color::Blue as u8; (BLOCKS + 2) * BLOCK];
    for (code, &color) in colors[side..].iter_mut().zip(cells) {
        *code = color as u8;
    }
    let blue = u8x32::splat(simd, Color::Blue as u8);
    let blocks = around.as_chunks_mut().0.iter_mut().zip(&COLUMNS[side]);
    for (first, (block, columns)) in (0..cells.len()).step_by(BLOCK).zip(blocks) {
        let columns = u8x32::load_array_ref(simd, columns);
        let up = u8x32::from_slice(simd, &colors[first..][..BLOCK]);
        let left = u8x32::from_slice(simd, &colors[first + side - 1..][..BLOCK]);
        let right = u8x32::from_slice(simd, &colors[first + side + 1..][..BLOCK]);
        let down = u8x32::from_slice(simd, &colors[first + 2 * side..][..BLOCK]);
        let left = columns.simd_eq(0).select(blue, left);
        let right = columns.simd_eq(side as u8 - 1).select(blue, right);
        let upright = bits(up, Dir4::Up) | bits(down, Dir4::Down);
        (upright | bits(left, Dir4::Left) | bits(right, Dir4::Right)).store_array(block);
    }
}

/// What neighbours of these `colors` towards `dir` add to a cell's byte.
#[inline(always)]
fn bits<S: Simd>(colors: u8x32<S>, dir: Dir4) -> u8x32<S> {
    let is_red = colors.simd_eq(Color::Red as u8).to_vector().cast_unsigned();
    let is_blue = colors.simd_eq(Color::Blue as u8).to_vector().cast_unsigned();
    (is_red & (RED & towards(dir))) | (is_blue & (BLUE & towards(dir)))
}
