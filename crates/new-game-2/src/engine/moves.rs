//! The outcome of every cell and facing, worked out once for a board.

use std::hint::select_unpredictable;

use grid_core::{Bordered, Bounds, Dir4, Grid, Pos};

use crate::Color;

/// With its blue border the board is 16 by 16, so that a cell is a byte.
pub(super) const LONGEST_SIDE: u16 = 14;
pub(super) const CELLS: usize = 256;
/// A stance is a cell, with two bits of facing above it.
const STANCES: usize = 4 * CELLS;

/// A piece is kept as its next move, so that making it waits for no look-up. The low half is its
/// stance, and whether the move is onto red; the high half is its stance afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Move(u32);

const ONTO_RED: u32 = STANCES as u32;
const HALF: u32 = 16;

#[inline(always)]
fn stance(cell: usize, facing: Dir4) -> usize {
    facing.index() * CELLS + cell
}

impl Move {
    #[inline(always)]
    pub(super) fn start(self) -> usize {
        self.0 as usize % CELLS
    }

    /// A blocked piece "moves" to its own cell.
    #[inline(always)]
    pub(super) fn end(self) -> usize {
        (self.0 >> HALF) as usize % CELLS
    }

    #[inline(always)]
    pub(super) fn facing(self) -> Dir4 {
        Dir4::ALL[self.0 as usize % STANCES / CELLS]
    }

    #[inline(always)]
    pub(super) fn is_onto_red(self) -> bool {
        self.0 & ONTO_RED != 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Moves {
    colors: Bordered<Color>,
    by_stance: [Move; STANCES],
}

impl Moves {
    pub(super) fn new(board: &Grid<Color>) -> Self {
        let mut colors = Bordered::new(Bounds::square(LONGEST_SIDE), 1, Color::Blue, Color::Blue);
        for (row, given) in (0..).zip(board.rows()) {
            let cells = colors.row_mut(row).expect("a packed board fits the longest side");
            cells[..given.len()].copy_from_slice(given);
        }
        let mut by_stance = [Move::default(); STANCES];
        let inside = colors.stride()..(board.bounds().rows() + 1) * colors.stride();
        for facing in Dir4::ALL {
            // Whole slices side by side, so that the compiler can use vectors.
            let step = colors.delta(facing);
            let shifted =
                |by: isize| &colors.cells()[inside.start.wrapping_add_signed(by)..][..inside.len()];
            let first = stance(inside.start, facing);
            let turning = stance(0, facing.opposite()) as i32 - stance(0, facing) as i32;
            let neighbors = shifted(step).iter().zip(shifted(-step));
            let entries = by_stance[first..][..inside.len()].iter_mut().zip(neighbors);
            for (nth, (entry, (&ahead, &behind))) in entries.enumerate() {
                let before = (first + nth) as u32;
                let bounce = turning - i32::from(behind != Color::Blue) * step as i32;
                let bounces = ahead == Color::Blue;
                let change = select_unpredictable(bounces, bounce, step as i32);
                let color = select_unpredictable(bounces, behind, ahead);
                let red = if color == Color::Red { ONTO_RED } else { 0 };
                *entry = Move(before.wrapping_add_signed(change) << HALF | red | before);
            }
        }
        Self { colors, by_stance }
    }

    pub(super) fn of(&self, cell: usize, facing: Dir4) -> Move {
        self.by_stance[stance(cell, facing)]
    }

    #[inline(always)]
    pub(super) fn after(&self, made: Move) -> Move {
        self.by_stance[(made.0 >> HALF) as usize % STANCES]
    }

    /// The next move of a piece that keeps its facing, and is put down on `cell`.
    #[inline(always)]
    pub(super) fn after_ride(&self, rider: Move, cell: usize) -> Move {
        self.by_stance[rider.0 as usize & (STANCES - CELLS) | cell]
    }

    /// `None` off the largest board.
    pub(super) fn cell_of(&self, pos: Pos) -> Option<usize> {
        self.colors.bounds().contains(pos).then(|| self.colors.index_of(pos))
    }

    pub(super) fn pos_of(&self, cell: usize) -> Pos {
        self.colors.pos_of(cell)
    }
}
