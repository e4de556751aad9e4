//! A game's features: the situations that it brings into play, in any direction and in each.

use fixedbitset::FixedBitSet;
use grid_core::Dir8;
use gridsim_puzzle::judging::{Occurrence, Situation};

use crate::problem::{Game, Problem};

/// "Any direction", then the eight.
const WAYS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Feature(pub(crate) usize);

impl Feature {
    pub(crate) fn of(occurrence: Occurrence) -> Self {
        Self(occurrence.situation * WAYS + occurrence.way.map_or(0, |way| way.index() + 1))
    }

    pub(crate) fn situation(self, problem: &Problem) -> &'static Situation {
        &problem.situations[self.0 / WAYS]
    }

    pub(crate) fn is_among(self, situations: &[usize]) -> bool {
        situations.contains(&(self.0 / WAYS))
    }

    pub(crate) fn way(self) -> Option<Dir8> {
        (self.0 % WAYS).checked_sub(1).map(|way| Dir8::ALL[way])
    }
}

/// A game, with what the model saw in it.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) game: Game,
    pub(crate) features: FixedBitSet,
    pub(crate) turns_played: u32,
    pub(crate) output_tells: bool,
}

impl Case {
    pub(crate) fn new(game: Game) -> Self {
        let occurrences = game.occurrences();
        let mut features = FixedBitSet::with_capacity(game.problem().situations.len() * WAYS);
        features.extend(occurrences.iter().map(|occurrence| Feature::of(occurrence).0));
        Self {
            game,
            features,
            turns_played: occurrences.turn(),
            output_tells: occurrences.output_tells(),
        }
    }

    pub(crate) fn has(&self, feature: Feature) -> bool {
        self.features.contains(feature.0)
    }

    pub(crate) fn feature_count(&self) -> usize {
        self.features.count_ones(..)
    }
}
