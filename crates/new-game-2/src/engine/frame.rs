//! The board in a frame of 16 by 16 cells, so that a cell is a byte.

use grid_core::{Bounds, Grid, Pos};

use super::stack::MOST_PIECES;
use crate::{Color, Game};

pub(crate) const LONGEST_SIDE: usize = 14;
pub(super) const FRAME: Bounds =
    Bounds::new_const(Pos { row: -1, col: -1 }, LONGEST_SIDE + 2, LONGEST_SIDE + 2);
pub(super) const CELLS: usize = FRAME.area();

#[inline]
pub(crate) fn is_tuned_for(game: &Game) -> bool {
    game.pieces().len() <= MOST_PIECES && game.bounds().rows() <= LONGEST_SIDE
}

/// The edge acts as blue does, so all that lies round `board` is blue.
#[inline(always)]
pub(super) fn framed(board: &Grid<Color>) -> [Color; CELLS] {
    let mut colors = [Color::Blue; CELLS];
    for (row, given) in (0..).zip(board.rows()) {
        colors[FRAME.index_of(Pos::new(row, 0))..][..given.len()].copy_from_slice(given);
    }
    colors
}
