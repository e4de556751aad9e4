//! The outcome of every cell and facing, worked out once for a board.

use grid_core::{Bordered, Bounds, Dir4, Grid, Pos};

use crate::Color;

/// With its blue border the board is 16 by 16, so that a cell is a byte.
pub(super) const LONGEST_SIDE: u16 = 14;
pub(super) const CELLS: usize = 256;

/// A cell in the low byte, then two bits of facing, then whether the move here was onto red.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stance(u16);

const FACING_SHIFT: u16 = 8;
const STANCES: usize = 4 * CELLS;
const ONTO_RED: u16 = STANCES as u16;

impl Stance {
    #[inline(always)]
    pub(super) fn new(cell: usize, facing: Dir4) -> Self {
        Self(cell as u16 | (facing.index() as u16) << FACING_SHIFT)
    }

    #[inline(always)]
    pub(super) fn cell(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub(super) fn facing(self) -> Dir4 {
        Dir4::ALL[usize::from(self.0 >> FACING_SHIFT) % 4]
    }

    #[inline(always)]
    pub(super) fn came_onto_red(self) -> bool {
        self.0 & ONTO_RED != 0
    }

    /// The same facing, on the cell of `carrier`.
    #[inline(always)]
    pub(super) fn carried_by(self, carrier: Self) -> Self {
        Self(self.0 & !0xFF | carrier.0 & 0xFF)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Moves {
    colors: Bordered<Color>,
    next: [Stance; STANCES],
}

impl Moves {
    pub(super) fn new(board: &Grid<Color>) -> Self {
        let mut colors = Bordered::new(Bounds::square(LONGEST_SIDE), 1, Color::Blue, Color::Blue);
        for (row, given) in (0..).zip(board.rows()) {
            let start = colors.index_of(Pos::new(row, 0));
            colors.cells_mut()[start..][..given.len()].copy_from_slice(given);
        }
        let mut next = [Stance::default(); STANCES];
        let inside = colors.stride()..CELLS - colors.stride();
        for (facing, next) in Dir4::ALL.into_iter().zip(next.chunks_exact_mut(CELLS)) {
            let step = colors.delta(facing);
            let shifted =
                |by: isize| &colors.cells()[inside.start.wrapping_add_signed(by)..][..inside.len()];
            let arrive = |cell: usize, by: isize, facing, color| {
                let Stance(stance) = Stance::new(cell.wrapping_add_signed(by), facing);
                Stance(stance | if color == Color::Red { ONTO_RED } else { 0 })
            };
            let neighbors = shifted(step).iter().zip(shifted(-step));
            for ((cell, next), (&ahead, &behind)) in
                inside.clone().zip(&mut next[inside.clone()]).zip(neighbors)
            {
                let back = if behind == Color::Blue { 0 } else { -step };
                let bounced = arrive(cell, back, facing.opposite(), behind);
                *next =
                    if ahead == Color::Blue { bounced } else { arrive(cell, step, facing, ahead) };
            }
        }
        Self { colors, next }
    }

    /// Where a piece stands and faces after its move. A blocked one "moves" to its own cell.
    #[inline(always)]
    pub(super) fn after(&self, stance: Stance) -> Stance {
        self.next[usize::from(stance.0) % STANCES]
    }

    /// `None` off the largest board.
    pub(super) fn cell_of(&self, pos: Pos) -> Option<usize> {
        self.colors.bounds().contains(pos).then(|| self.colors.index_of(pos))
    }

    pub(super) fn pos_of(&self, cell: usize) -> Pos {
        self.colors.pos_of(cell)
    }
}
