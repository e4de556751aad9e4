//! A batch together with its games, as an iterator whose type has a name.

use std::borrow::Borrow;
use std::iter::Fuse;

use gridsim_puzzle::BatchSolver;

use crate::{Answer, Batch, Game};

/// The answers that a [`Batch`] gives to some games, in order.
#[derive(Debug)]
pub struct Lanes<I: Iterator> {
    games: Fuse<I>,
    batch: Batch,
}

impl<I: Iterator<Item: Borrow<Game>>> Lanes<I> {
    /// Solves `games` by the fastest way, which stops a game once it repeats itself.
    pub fn new(games: impl IntoIterator<IntoIter = I>) -> Self {
        Self { games: games.into_iter().fuse(), batch: Batch::new() }
    }

    /// Solves `games` and skips no turn.
    pub fn every_turn(games: impl IntoIterator<IntoIter = I>) -> Self {
        Self { games: games.into_iter().fuse(), batch: Batch::every_turn() }
    }
}

impl<I: Iterator<Item: Borrow<Game>>> Iterator for Lanes<I> {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        self.batch.answer_from(&mut self.games)
    }
}
