//! A game of about contest size: its set-up, its state, and the skipping of cycles.

use fearless_simd::{Level, dispatch};
use grid_core::{Bounds, Grid, Pos};

use super::offsets::{LONGEST_SIDE, STORAGE, cell_of, pos_of};
use super::turn::{MOST_SANTAS, Play, Position, SantaSet};
use super::walk::{EMPTY, RUDOLPH};
use crate::{Game, Powers, Santa};

#[derive(Clone, Debug)]
pub(crate) struct Packed {
    play: Play,
    board: Grid<u8>,
    count: usize,
    last_turn: u32,
}

impl Packed {
    pub(super) fn new(game: &Game) -> Option<Self> {
        let (count, bounds) = (game.santas().len(), game.bounds());
        if count > MOST_SANTAS || bounds.rows() > LONGEST_SIDE {
            return None;
        }
        let mut packed = Self::empty(bounds, game.turns(), game.powers(), game.rudolph());
        game.santas().for_each(|(id, pos)| packed.add_santa(id as usize - 1, pos, false));
        Some(packed)
    }

    /// A game with no santa yet. The side must not pass [`LONGEST_SIDE`].
    pub(crate) fn empty(bounds: Bounds, turns: u32, powers: Powers, rudolph: Pos) -> Self {
        let mut board = Grid::filled(STORAGE, EMPTY);
        board[rudolph] = RUDOLPH;
        let now = Position { stunned: 0, on_board: 0, rudolph, cells: [0; MOST_SANTAS] };
        let play = Play { now, points: [0; MOST_SANTAS], turn: 0, settled_from: 0, bounds, powers };
        Self { play, board, count: 0, last_turn: turns }
    }

    /// Santas are numbered from 0 with no gap, and may be added in any order.
    #[inline]
    pub(crate) fn add_santa(&mut self, santa: usize, pos: Pos, is_stunned: bool) {
        let now = &mut self.play.now;
        now.cells[santa] = cell_of(pos);
        now.on_board |= 1 << santa;
        now.stunned |= SantaSet::from(is_stunned) << santa;
        self.board[pos] = santa as u8;
        self.count += 1;
    }

    pub(super) fn turn(&self) -> u32 {
        self.play.turn
    }

    pub(super) fn rudolph(&self) -> Pos {
        self.play.now.rudolph
    }

    pub(crate) fn santas(&self) -> impl ExactSizeIterator<Item = Santa> {
        let Play { now, points, turn, .. } = &self.play;
        (0..self.count).map(move |santa| {
            let is_on_board = now.on_board >> santa & 1 == 1;
            Santa {
                pos: is_on_board.then(|| pos_of(now.cells[santa])),
                score: points[santa] + if is_on_board { *turn } else { 0 },
                is_stunned: is_on_board && now.stunned >> santa & 1 == 1,
            }
        })
    }

    /// Plays up to `turns` turns. Returns whether there was one to play.
    pub(crate) fn play(&mut self, turns: u32) -> bool {
        let was_playing = !self.is_over();
        self.play_until(self.play.turn.saturating_add(turns), |_| false);
        was_playing
    }

    /// Brent's method: remember a position, and look for it again for twice as long each time.
    pub(crate) fn finish_skipping_cycles(&mut self) {
        while !self.is_over() {
            let earlier = self.play;
            if self.play_until(2 * earlier.turn + 16, |now| *now == earlier.now) {
                self.repeat_since(&earlier);
                self.play(u32::MAX);
            }
        }
    }

    fn is_over(&self) -> bool {
        self.play.turn == self.last_turn || self.play.now.on_board == 0
    }

    /// Returns `true` if it stopped at a position that is `wanted`.
    #[inline(never)]
    fn play_until(&mut self, last_turn: u32, wanted: impl Fn(&Position) -> bool) -> bool {
        // No vector is used, but each level has its instructions for sets of bits.
        dispatch!(Level::new(), _ => self.play_turns(last_turn, wanted))
    }

    #[inline(always)]
    fn play_turns(&mut self, last_turn: u32, wanted: impl Fn(&Position) -> bool) -> bool {
        let Some(board) = self.board.cells_mut().first_chunk_mut() else { return false };
        // A copy on the stack cannot be changed by a write to the board, so it can stay in registers.
        let mut play = self.play;
        let last_turn = last_turn.min(self.last_turn);
        let mut is_wanted = false;
        let mut target = play.nearest(play.now.on_board);
        while play.turn < last_turn && play.now.on_board != 0 && !is_wanted {
            target = play.play_turn(board, target);
            is_wanted = wanted(&play.now);
        }
        self.play = play;
        is_wanted
    }

    /// Skips as many whole repeats of the turns since `earlier` as fit.
    fn repeat_since(&mut self, earlier: &Play) {
        let period = self.play.turn - earlier.turn;
        let repeats = (self.last_turn - self.play.turn) / period;
        self.play.turn += repeats * period;
        for (points, before) in self.play.points.iter_mut().zip(earlier.points) {
            *points += repeats * (*points - before);
        }
    }
}
