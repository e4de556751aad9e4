//! The outcome of every cell and facing, worked out once for a board.

use std::hint::select_unpredictable;

use grid_core::{Dir4, Grid};

use super::frame::{CELLS, FRAME, framed};
use crate::Color;

/// A stance is a cell, with two bits of facing above it.
const STANCES: usize = 4 * CELLS;

/// A piece is kept as its next move, so that making it waits for no look-up.
///
/// ```text
/// | 31..26 | 25..24 | 23..16 | 15..11 |    10    |  9..8  | 7..0 |
/// |    0   | facing |  cell  |    0   | onto red | facing | cell |
///          '- stance after --'                   '- stance now --'
/// ```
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
    fn new(stance_now: u32, stance_after: u32, is_onto_red: bool) -> Self {
        let red = if is_onto_red { ONTO_RED } else { 0 };
        Self(stance_after << HALF | red | stance_now)
    }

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
    by_stance: [Move; STANCES],
}

impl Moves {
    /// A stance is `facing * 256 + row * 16 + column`, so every move adds a number to it:
    ///
    /// ```text
    /// ahead   behind   the piece              adds
    /// open    any      steps ahead            step
    /// blue    open     turns and steps back   turn_round - step
    /// blue    blue     only turns             turn_round
    /// ```
    pub(super) fn new(board: &Grid<Color>) -> Self {
        let colors = framed(board);
        let mut by_stance = [Move::default(); STANCES];
        let board_rows = FRAME.cols()..(board.bounds().rows() + 1) * FRAME.cols();
        // Whole slices side by side and no branch, so that the compiler can use vectors.
        let colors_at = |offset: isize| {
            &colors[board_rows.start.wrapping_add_signed(offset)..][..board_rows.len()]
        };
        for facing in Dir4::ALL {
            let delta = FRAME.delta(facing.offset());
            let step = delta as i32;
            let turn_round = stance(0, facing.opposite()) as i32 - stance(0, facing) as i32;
            let first_stance = stance(board_rows.start, facing);
            let moves = by_stance[first_stance..][..board_rows.len()].iter_mut();
            let neighbors = colors_at(delta).iter().zip(colors_at(-delta));
            for (nth, (entry, (&ahead, &behind))) in moves.zip(neighbors).enumerate() {
                let bounces = ahead == Color::Blue;
                let bounce = turn_round - i32::from(behind != Color::Blue) * step;
                let added = select_unpredictable(bounces, bounce, step);
                let lands_on = select_unpredictable(bounces, behind, ahead);
                let before = (first_stance + nth) as u32;
                *entry =
                    Move::new(before, before.wrapping_add_signed(added), lands_on == Color::Red);
            }
        }
        Self { by_stance }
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
}
