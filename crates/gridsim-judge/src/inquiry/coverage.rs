//! The situations that a program has been seen to get right.

use fixedbitset::FixedBitSet;
use gridsim_puzzle::judging::Judgeable;

use super::search::Replays;

/// A situation counts only by a game whose answer depends on it.
#[derive(Debug)]
pub(super) struct Coverage(FixedBitSet);

impl Coverage {
    pub(super) fn new<G: Judgeable>() -> Self {
        Self(FixedBitSet::with_capacity(G::SITUATIONS.len()))
    }

    pub(super) fn add<G: Judgeable>(&mut self, game: &G) {
        if self.0.is_full() {
            return;
        }
        let mut replays = Replays::of(game);
        for occurrence in game.occurrences().iter() {
            if !self.0.contains(occurrence.situation) && replays.depends_on(occurrence) {
                self.0.insert(occurrence.situation);
            }
        }
    }

    pub(super) fn has_rule<G: Judgeable>(&self, rule: &str) -> bool {
        self.0.ones().any(|situation| G::SITUATIONS[situation].rules.first() == Some(&rule))
    }

    pub(super) fn situations(&self) -> usize {
        self.0.count_ones(..)
    }
}
