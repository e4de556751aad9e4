//! The tuned step loop. **A santa's move is two look-ups.** Its choices of step, and its rank as a
//! target, depend only on its offset from Rudolph, so a table holds them (`offsets`). The next target
//! is found while the santas move, and points for survival are paid once, at the end (`turn`).
//! While santas still fly off the board, no step branches on whether a cell is free (`walk`).

mod offsets;
mod packed;
mod turn;
mod walk;

use either::Either;
use grid_core::Pos;
use gridsim_puzzle::Simulation;

pub(crate) use self::packed::Packed;
use crate::{Answer, Game, Model, Santa};

/// The fast way to play a game. No turn allocates.
///
/// It is tuned for a side of up to 60 and up to 32 santas; a [`Model`] plays the larger games.
#[derive(Clone, Debug)]
pub struct Engine(Either<Packed, Model>);

impl Engine {
    /// Where Rudolph stands.
    pub fn rudolph(&self) -> Pos {
        self.0.as_ref().either(Packed::rudolph, Model::rudolph)
    }

    /// All santas, by id.
    pub fn santas(&self) -> impl ExactSizeIterator<Item = Santa> {
        self.0.as_ref().map_either(Packed::santas, Model::santas)
    }

    /// Ends in the same state as [`Simulation::finish`].
    pub(crate) fn finish_skipping_cycles(&mut self) {
        self.0.as_mut().either(Packed::finish_skipping_cycles, Model::finish);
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
        Answer { scores: self.santas().map(|santa| santa.score).collect() }
    }

    fn finish(&mut self) {
        self.0.as_mut().either(|packed| _ = packed.play(u32::MAX), Model::finish);
    }
}
