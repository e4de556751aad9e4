//! The situations that a program has been seen to get right.

use fixedbitset::FixedBitSet;

use crate::games::misplays::Misplays;
use crate::problem::{Game, Problem};

/// A situation counts only by a game whose answer depends on it.
#[derive(Clone, Debug)]
pub(crate) struct Coverage(FixedBitSet);

impl Coverage {
    pub(crate) fn new(problem: &Problem) -> Self {
        Self(FixedBitSet::with_capacity(problem.situations.len()))
    }

    pub(crate) fn add(&mut self, game: &Game) {
        if self.0.is_full() {
            return;
        }
        let mut misplays = Misplays::of(game);
        for occurrence in game.occurrences().iter() {
            if !self.0.contains(occurrence.situation) && misplays.depends_on(occurrence) {
                self.0.insert(occurrence.situation);
            }
        }
    }

    pub(crate) fn has_rule(&self, problem: &Problem, rule: &str) -> bool {
        self.0.ones().any(|situation| problem.situations[situation].rules.first() == Some(&rule))
    }

    pub(crate) fn situations(&self) -> usize {
        self.0.count_ones(..)
    }
}
