//! A game of contest size, and its turn.

use std::hint::select_unpredictable;

use grid_core::Pos;

use super::frame::{CELLS, FRAME, is_tuned_for};
use super::moves::{Move, Moves};
use super::stack::{MOST_PIECES, Stack};
use crate::model::TURN_LIMIT;
use crate::{Answer, Game, Piece};

#[derive(Clone, Debug)]
pub(super) struct Packed {
    moves: Moves,
    stacks: [Stack; CELLS],
    /// By the piece's number in a [`Stack`]; number 0 is unused.
    pieces: [Move; MOST_PIECES + 1],
    count: usize,
    turn: u32,
    has_ended: bool,
}

impl Packed {
    pub(super) fn new(game: &Game) -> Option<Self> {
        if !is_tuned_for(game) {
            return None;
        }
        let count = game.pieces().len();
        let moves = Moves::new(game.colors());
        let mut stacks = [Stack::default(); CELLS];
        let mut pieces = [Move::default(); MOST_PIECES + 1];
        for (piece, Piece { pos, facing }) in (1..).zip(game.pieces()) {
            let cell = FRAME.index_of(pos);
            stacks[cell] = Stack::default().with(piece);
            pieces[piece] = moves.of(cell, facing);
        }
        Some(Self { moves, stacks, pieces, count, turn: 0, has_ended: false })
    }

    pub(super) fn turn(&self) -> u32 {
        self.turn
    }

    pub(super) fn answer(&self) -> Answer {
        Answer { ending_turn: self.has_ended.then_some(self.turn) }
    }

    pub(super) fn piece_count(&self) -> usize {
        self.count
    }

    /// Counted from 0.
    pub(super) fn piece(&self, nth: usize) -> Piece {
        let next = self.pieces[nth + 1];
        Piece { pos: FRAME.pos_of(next.start()), facing: next.facing() }
    }

    pub(super) fn stack(&self, pos: Pos) -> Vec<usize> {
        let stack =
            if FRAME.contains(pos) { self.stacks[FRAME.index_of(pos)] } else { Stack::default() };
        stack.pieces().map(|piece| piece - 1).collect()
    }

    /// Plays up to `turns` turns. Returns whether there was one to play.
    #[inline(always)]
    pub(super) fn play(&mut self, turns: u32) -> bool {
        let (first, last) = (self.turn, self.turn.saturating_add(turns).min(TURN_LIMIT));
        while self.turn < last && !self.has_ended {
            self.turn += 1;
            self.has_ended = self.play_turn();
        }
        self.turn > first
    }

    /// Stops early in a state that it has been in, since such a game never ends.
    pub(super) fn play_until_repeat(&mut self) {
        loop {
            let earlier = (self.pieces, self.stacks);
            for _ in 0..self.turn / 8 + 4 {
                if !self.play(4) || (self.pieces == earlier.0 && self.stacks == earlier.1) {
                    return;
                }
            }
        }
    }

    /// Returns whether the game has ended.
    #[inline(always)]
    fn play_turn(&mut self) -> bool {
        // Written out, each piece has branches of its own, and the processor learns who carries.
        macro_rules! in_order {
            ($($piece:literal)+) => { $($piece <= self.count && self.move_piece($piece))||+ };
        }
        in_order!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    }

    /// Returns whether that made a stack of four.
    #[inline(always)]
    fn move_piece(&mut self, piece: usize) -> bool {
        let made = self.pieces[piece];
        let (from, to) = (made.start(), made.end());
        self.pieces[piece] = self.moves.after(made);
        let stack = self.stacks[from];
        let (top, middle) = (stack.at_depth(0), stack.at_depth(1));
        let landed = if top == piece {
            self.stacks[from] = stack.without_top(1);
            self.stacks[to].with(piece)
        } else {
            let (upper, lower) =
                select_unpredictable(made.is_onto_red(), (piece, top), (top, piece));
            self.pieces[top] = self.moves.after_ride(self.pieces[top], to);
            if middle == piece {
                self.stacks[from] = stack.without_top(2);
                self.stacks[to].with(lower).with(upper)
            } else {
                self.pieces[middle] = self.moves.after_ride(self.pieces[middle], to);
                self.stacks[from] = Stack::default();
                self.stacks[to].with(lower).with(middle).with(upper)
            }
        };
        self.stacks[to] = landed;
        landed.has_four()
    }
}
