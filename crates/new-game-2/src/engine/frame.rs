//! The board in a frame of 16 by 16 cells, so that a cell is a byte.

use grid_core::{Bounds, Grid, Pos};

use super::stack::MOST_PIECES;
use crate::{Color, Game};

const LONGEST_SIDE: u16 = 14;
pub(crate) const FRAME: Bounds = match Bounds::square(LONGEST_SIDE + 2).at(Pos::new(-1, -1)) {
    Ok(frame) => frame,
    Err(_) => unreachable!(),
};
pub(crate) const CELLS: usize = FRAME.area();

pub(crate) fn is_tuned_for(game: &Game) -> bool {
    game.pieces().len() <= MOST_PIECES && game.bounds().rows() <= LONGEST_SIDE.into()
}

/// The edge acts as blue does, so all that lies round `board` is blue.
#[inline(always)]
pub(crate) fn framed(board: &Grid<Color>) -> [Color; CELLS] {
    let mut colors = [Color::Blue; CELLS];
    for (row, given) in (0..).zip(board.rows()) {
        colors[FRAME.index_of(Pos::new(row, 0))..][..given.len()].copy_from_slice(given);
    }
    colors
}
