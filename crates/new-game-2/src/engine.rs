//! The tuned step loop. **A move is one look-up and two shifts.** What a piece does depends only on
//! its cell and facing, so that is worked out once for each board (`moves`). A stack at rest holds
//! three pieces at most, so it fits one word (`stack`). Many games go through `batch` instead.

mod frame;
mod moves;
mod packed;
mod stack;

use grid_core::Pos;
use gridsim_puzzle::Simulation;

pub(crate) use self::frame::{LONGEST_SIDE, is_tuned_for};
use self::packed::Packed;
pub(crate) use self::stack::MOST_PIECES;
use crate::{Answer, Game, Model, Piece};

/// The fast way to play a game. No turn allocates.
///
/// It is tuned for a side of up to 14 and up to 15 pieces; a [`Model`] plays the larger games.
#[derive(Clone, Debug)]
pub struct Engine(Player);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost every small game an allocation")]
enum Player {
    Packed(Packed),
    Model(Model),
}

impl Engine {
    /// The pieces, in the order in which they move.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        let count = match &self.0 {
            Player::Packed(packed) => packed.piece_count(),
            Player::Model(model) => model.pieces.len(),
        };
        (0..count).map(|nth| match &self.0 {
            Player::Packed(packed) => packed.piece(nth),
            Player::Model(model) => model.pieces[nth],
        })
    }

    /// The pieces on a cell, bottom first, each by its place in [`Self::pieces`].
    pub fn stack(&self, pos: Pos) -> Vec<usize> {
        match &self.0 {
            Player::Packed(packed) => packed.stack(pos),
            Player::Model(model) => model.stack(pos),
        }
    }

    /// Plays until the answer is known.
    pub(crate) fn finish_skipping_cycles(&mut self) {
        match &mut self.0 {
            Player::Packed(packed) => packed.play_until_repeat(),
            Player::Model(model) => model.finish(),
        }
    }
}

impl Simulation for Engine {
    type Game = Game;

    fn new(game: &Game) -> Self {
        Self(Packed::new(game).map_or_else(|| Player::Model(Model::new(game)), Player::Packed))
    }

    fn step(&mut self) -> bool {
        match &mut self.0 {
            Player::Packed(packed) => packed.play(1),
            Player::Model(model) => model.step(),
        }
    }

    fn turn(&self) -> u32 {
        match &self.0 {
            Player::Packed(packed) => packed.turn(),
            Player::Model(model) => model.turn(),
        }
    }

    fn answer(&self) -> Answer {
        match &self.0 {
            Player::Packed(packed) => packed.answer(),
            Player::Model(model) => model.answer(),
        }
    }

    fn finish(&mut self) {
        match &mut self.0 {
            Player::Packed(packed) => _ = packed.play(u32::MAX),
            Player::Model(model) => model.finish(),
        }
    }
}
