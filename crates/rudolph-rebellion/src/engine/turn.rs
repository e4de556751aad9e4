//! One turn of a packed game.

use std::mem;

use grid_core::{Bounds, Offset, Pos};

use super::offsets::{Cell, Plan, Rank, STORAGE, cell_of, delta_of, pos_of};
use crate::Powers;

pub(super) const MOST_SANTAS: usize = 32;
pub(super) type SantaSet = u32;

/// A cell of the board holds a santa's index, or one of these.
pub(super) const EMPTY: u8 = 0xFF;
pub(super) const RUDOLPH: u8 = 0xFE;
pub(super) type Board = [u8; STORAGE.area()];

/// All that decides the turns to come: if it repeats, so do they.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// Hit in the latest turn, so they skip the next.
    pub(super) stunned: SantaSet,
    pub(super) on_board: SantaSet,
    pub(super) rudolph: Pos,
    pub(super) cells: [Cell; MOST_SANTAS],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Play {
    pub(super) now: Position,
    /// Without the points for survival of those on the board, which are paid when they leave.
    pub(super) points: [u32; MOST_SANTAS],
    pub(super) turn: u32,
    pub(super) bounds: Bounds,
    pub(super) powers: Powers,
}

#[inline(always)]
fn at(board: &mut Board, cell: Cell) -> &mut u8 {
    &mut board[cell as usize % STORAGE.area()]
}

#[inline(always)]
fn members(mut santas: SantaSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (santas != 0).then(|| santas.trailing_zeros() as usize)?;
        santas &= santas - 1;
        Some(first)
    })
}

impl Play {
    /// Takes the rank of this turn's target, and returns that of the next.
    #[inline(always)]
    pub(super) fn play_turn(&mut self, board: &mut Board, target: Rank) -> Rank {
        self.turn += 1;
        let resting = mem::take(&mut self.now.stunned);
        self.move_rudolph(board, target.rudolphs_step());
        self.move_santas(board, resting)
    }

    #[inline(always)]
    pub(super) fn nearest(&self, santas: SantaSet) -> Rank {
        let rudolph = cell_of(self.now.rudolph);
        let ranks = members(santas).map(|santa| Plan::at(self.now.cells[santa] - rudolph).rank);
        ranks.fold(Rank::NOBODY, Rank::min)
    }

    #[inline(always)]
    fn move_rudolph(&mut self, board: &mut Board, step: Offset) {
        *at(board, cell_of(self.now.rudolph)) = EMPTY;
        self.now.rudolph += step;
        let hit = mem::replace(at(board, cell_of(self.now.rudolph)), RUDOLPH);
        if hit != EMPTY {
            self.collide(board, hit, step, self.powers.rudolph);
        }
    }

    /// Rudolph stands still meanwhile, so each santa's new rank is known as soon as it has moved.
    #[inline(always)]
    fn move_santas(&mut self, board: &mut Board, resting: SantaSet) -> Rank {
        let rudolph = cell_of(self.now.rudolph);
        let (mut nearest, mut unranked) = (Rank::NOBODY, resting | self.now.stunned);
        let mut waiting = self.now.on_board & !unranked;
        while let Some(santa) = members(waiting).next() {
            waiting &= waiting - 1;
            let from = self.now.cells[santa];
            let [first, second] = &Plan::at(from - rudolph).steps;
            let mut to = from + Cell::from(*first);
            *at(board, from) = EMPTY;
            if *at(board, to) != EMPTY {
                std::hint::cold_path();
                if to == rudolph {
                    let way = pos_of(from) - self.now.rudolph;
                    if self.collide(board, santa as u8, way, self.powers.santa) {
                        unranked = SantaSet::MAX;
                    }
                    waiting &= self.now.on_board;
                    continue;
                }
                to = from + Cell::from(*second);
                to = std::hint::select_unpredictable(*at(board, to) == EMPTY, to, from);
            }
            (*at(board, to), self.now.cells[santa]) = (santa as u8, to);
            nearest = nearest.min(Plan::at(to - rudolph).rank);
        }
        // A push may have moved a santa that was ranked already.
        let nearest = if unranked == SantaSet::MAX { Rank::NOBODY } else { nearest };
        nearest.min(self.nearest((unranked | self.now.stunned) & self.now.on_board))
    }

    /// Throws a santa, already lifted, from Rudolph's cell. Returns whether that pushed any other.
    #[inline(always)]
    fn collide(&mut self, board: &mut Board, hit: u8, way: Offset, power: u32) -> bool {
        let index = |santa: u8| usize::from(santa) % MOST_SANTAS;
        self.points[index(hit)] += power;
        self.now.stunned |= 1 << index(hit);
        let (mut santa, mut pos) = (hit, self.now.rudolph + way * power as i32);
        let mut cell = cell_of(pos);
        while self.bounds.contains(pos) {
            self.now.cells[index(santa)] = cell;
            let pushed = mem::replace(at(board, cell), santa);
            if pushed == EMPTY {
                return santa != hit;
            }
            (santa, pos, cell) = (pushed, pos + way, cell + delta_of(way));
        }
        self.now.on_board &= !(1 << index(santa));
        self.points[index(santa)] += self.turn - 1;
        santa != hit
    }
}
