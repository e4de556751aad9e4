//! The tuned step loop. **A move is one look-up and two shifts.** What a piece does depends only on
//! its cell and facing, so that is worked out once for each board (`moves`). A stack at rest holds
//! three pieces at most, so it fits one word (`stack`). Batches go through `lanes` instead.

mod frame;
mod moves;
mod packed;
mod stack;

use grid_core::Pos;
use gridsim_puzzle::Simulation;
use itertools::Either;

pub(crate) use self::frame::{CELLS, FRAME, framed, is_tuned_for};
use self::packed::Packed;
pub(crate) use self::stack::MOST_PIECES;
use crate::{Answer, Game, Model, Piece};

/// The fast way to play a game. No turn allocates.
///
/// It is tuned for a side of up to 14 and up to 15 pieces; a [`Model`] plays the larger games.
#[derive(Clone, Debug)]
pub struct Engine(Either<Packed, Model>);

impl Engine {
    /// The pieces, in the order in which they move.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> {
        self.0.as_ref().map_either(Packed::pieces, Model::pieces)
    }

    /// The pieces on a cell, bottom first, each by its place in [`Self::pieces`].
    pub fn stack(&self, pos: Pos) -> Vec<usize> {
        self.0.as_ref().either(|packed| packed.stack(pos), |model| model.stack(pos))
    }

    /// Plays until the answer is known.
    pub(crate) fn finish_skipping_cycles(&mut self) {
        self.0.as_mut().either(Packed::play_until_repeat, Model::finish);
    }
}

impl Simulation for Engine {
    type Game = Game;

    fn new(game: &Game) -> Self {
        Self(Packed::new(game).map_or_else(|| Either::Right(Model::new(game)), Either::Left))
    }

    fn step(&mut self) -> bool {
        self.0.as_mut().either(|packed| packed.play(1), Model::step)
    }

    fn turn(&self) -> u32 {
        self.0.as_ref().either(Packed::turn, Model::turn)
    }

    fn answer(&self) -> Answer {
        self.0.as_ref().either(Packed::answer, Model::answer)
    }

    fn finish(&mut self) {
        self.0.as_mut().either(|packed| _ = packed.play(u32::MAX), Model::finish);
    }
}
