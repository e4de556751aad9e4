//! One turn of a packed game.

use std::{iter, mem};

use grid_core::{Bounds, Offset, Pos};

use super::offsets::{Cell, Rank, cell_of, plans_around, pos_of};
use super::walk::{self, Board, EMPTY, RUDOLPH, Step};
use crate::Powers;

pub(super) const MOST_SANTAS: usize = 32;
pub(super) type SantaSet = u32;

/// A game counts as settled once no santa has left for so many turns.
const TURNS_TO_SETTLE: u32 = 256;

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
    /// It only chooses the faster way to walk.
    pub(super) settled_from: u32,
    pub(super) bounds: Bounds,
    pub(super) powers: Powers,
}

#[inline(always)]
fn take_first(santas: &mut SantaSet) -> Option<usize> {
    let first = (*santas != 0).then(|| santas.trailing_zeros() as usize)?;
    *santas &= *santas - 1;
    Some(first)
}

impl Play {
    /// Takes the rank of this turn's target, and returns that of the next.
    #[inline(always)]
    pub(super) fn play_turn(&mut self, board: &mut Board, target: Rank) -> Rank {
        self.turn += 1;
        let resting = mem::take(&mut self.now.stunned);
        self.move_rudolph(board, target.rudolphs_step());
        if self.turn >= self.settled_from {
            self.move_santas(board, resting, walk::guessing)
        } else {
            self.move_santas(board, resting, walk::steadily)
        }
    }

    #[inline(always)]
    pub(super) fn nearest(&self, mut santas: SantaSet) -> Rank {
        let plans = plans_around(cell_of(self.now.rudolph));
        let cells = iter::from_fn(|| take_first(&mut santas)).map(|santa| self.now.cells[santa]);
        cells.map(|cell| plans[cell as usize].rank).fold(Rank::NOBODY, Rank::min)
    }

    #[inline(always)]
    fn move_rudolph(&mut self, board: &mut Board, step: Offset) {
        board[cell_of(self.now.rudolph) as usize] = EMPTY;
        self.now.rudolph += step;
        let hit = mem::replace(&mut board[cell_of(self.now.rudolph) as usize], RUDOLPH);
        if hit != EMPTY {
            self.collide(board, hit, step, self.powers.rudolph);
        }
    }

    #[inline(always)]
    fn move_santas(&mut self, board: &mut Board, resting: SantaSet, step: impl Step) -> Rank {
        let mut waiting = self.now.on_board & !(resting | self.now.stunned);
        let mut nearest = Rank::NOBODY;
        let mut any_pushed = false;
        while let Some(santa) = self.walk_until_hit(board, &mut waiting, &mut nearest, step) {
            let way = pos_of(self.now.cells[santa]) - self.now.rudolph;
            any_pushed |= self.collide(board, santa as u8, way, self.powers.santa);
            waiting &= self.now.on_board;
        }
        if any_pushed {
            self.nearest(self.now.on_board)
        } else {
            nearest.min(self.nearest(self.now.on_board & (resting | self.now.stunned)))
        }
    }

    /// Moves santas in order, and ranks each where it stops. Returns the first to run into Rudolph.
    #[inline(always)]
    fn walk_until_hit(
        &mut self,
        board: &mut Board,
        waiting: &mut SantaSet,
        nearest: &mut Rank,
        step: impl Step,
    ) -> Option<usize> {
        let plans = plans_around(cell_of(self.now.rudolph));
        while let Some(santa) = take_first(waiting) {
            let from = self.now.cells[santa] as usize;
            let choices = plans[from].steps.map(|step| from.wrapping_add_signed(step.into()));
            let Some(to) = step(board, santa as u8, from, choices) else { return Some(santa) };
            self.now.cells[santa] = to as Cell;
            *nearest = plans[to].rank.min(*nearest);
        }
        None
    }

    /// Throws a santa, already lifted, from Rudolph's cell. Returns whether that pushed any other.
    #[inline(always)]
    fn collide(&mut self, board: &mut Board, hit: u8, way: Offset, power: u32) -> bool {
        let index = |santa: u8| usize::from(santa) % MOST_SANTAS;
        self.points[index(hit)] += power;
        self.now.stunned |= 1 << index(hit);
        let mut santa = hit;
        let mut pos = self.now.rudolph + way * power as i32;
        // The board starts there anyway, but now the compiler knows it.
        while self.bounds.at_origin().contains(pos) {
            self.now.cells[index(santa)] = cell_of(pos);
            let pushed = mem::replace(&mut board[cell_of(pos) as usize], santa);
            if pushed == EMPTY {
                return santa != hit;
            }
            santa = pushed;
            pos += way;
        }
        self.now.on_board &= !(1 << index(santa));
        self.points[index(santa)] += self.turn - 1;
        self.settled_from = self.turn + TURNS_TO_SETTLE;
        santa != hit
    }
}
