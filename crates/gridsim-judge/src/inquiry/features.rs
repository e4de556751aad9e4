//! A game's features: the situations that it brings into play, in any direction and in each.

use fixedbitset::FixedBitSet;
use grid_core::Dir8;
use gridsim_puzzle::judging::{Judgeable, Occurrence, Situation};

/// "Any direction", then the eight.
const WAYS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Feature(pub(super) usize);

impl Feature {
    pub(super) fn of(occurrence: Occurrence) -> Self {
        Self(occurrence.situation * WAYS + occurrence.way.map_or(0, |way| way.index() + 1))
    }

    pub(super) fn count<G: Judgeable>() -> usize {
        G::SITUATIONS.len() * WAYS
    }

    pub(super) fn situation<G: Judgeable>(self) -> &'static Situation {
        &G::SITUATIONS[self.0 / WAYS]
    }

    pub(super) fn is_among(self, situations: &[usize]) -> bool {
        situations.contains(&(self.0 / WAYS))
    }

    pub(super) fn way(self) -> Option<Dir8> {
        (self.0 % WAYS).checked_sub(1).map(|way| Dir8::ALL[way])
    }
}

/// A game, with what the model saw in it.
#[derive(Clone, Debug)]
pub(super) struct Case<G> {
    pub(super) game: G,
    pub(super) features: FixedBitSet,
    pub(super) turns_played: u32,
    pub(super) output_tells: bool,
}

impl<G: Judgeable> Case<G> {
    pub(super) fn new(game: G) -> Self {
        let occurrences = game.occurrences();
        let mut features = FixedBitSet::with_capacity(Feature::count::<G>());
        features.extend(occurrences.iter().map(|occurrence| Feature::of(occurrence).0));
        Self {
            game,
            features,
            turns_played: occurrences.turn(),
            output_tells: occurrences.output_tells(),
        }
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self.features.contains(feature.0)
    }

    pub(super) fn feature_count(&self) -> usize {
        self.features.count_ones(..)
    }
}
