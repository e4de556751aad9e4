//! The tuned step loop. **Santas plan together and step one by one.** Where a santa would like to
//! go depends only on its offset from Rudolph, so all of them are lanes of one vector, which finds
//! the target and everyone's first and second choice of step (`lanes`). Only who gets which cell
//! is settled in order of id, without a branch (`packed`).

mod lanes;
mod packed;

use grid_core::Pos;
use gridsim_puzzle::Simulation;
use itertools::Either;

use self::packed::Packed;
use crate::{Answer, Game, Model, Santa};

/// The fast way to play a game. No turn allocates.
///
/// It is tuned for a side of up to 63 and up to 32 santas; a [`Model`] plays the larger games.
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
