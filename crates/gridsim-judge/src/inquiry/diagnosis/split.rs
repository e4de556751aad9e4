//! How well having something tells failing games from passing ones.
//!
//! The hypothesis is that games with it fail at some unknown rate, and games without it do not fail,
//! unless there is a second bug. Its score is the log of how likely that makes the outcomes seen, so
//! the narrowest thing that all failing games share scores best.
//!
//! Games whose output tells little hide any bug, so they get rates of their own. Otherwise whatever
//! makes a score would always look guilty.

use fixedbitset::FixedBitSet;
use gridsim_puzzle::judging::Judgeable;

use crate::Tally;
use crate::inquiry::features::{Case, Feature};
use crate::inquiry::lab::{Lab, Trial};

/// The prior chance that some games fail for another reason.
const SECOND_BUG: f64 = 0.05;
/// Most games tried are neighbours of each other, so this many count as one independent game.
const GAMES_PER_WITNESS: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Split {
    pub(super) with: Tally,
    pub(super) without: Tally,
    pub(super) score: f64,
}

impl Split {
    /// Whether it explains the outcomes better than that `all` games fail alike. A bug in what makes
    /// an output tell is seen only if games are not told apart by that.
    pub(super) fn beats(self, all: Self) -> bool {
        let gain = self.with.log_chance() + self.without.log_chance() - all.with.log_chance();
        self.score > all.score || gain / GAMES_PER_WITNESS + SECOND_BUG.ln() > 0.0
    }
}

/// All games tried. A set of them is a set of their places.
pub(super) struct Games<'a, G>(Vec<&'a Trial<G>>);

impl<'a, G: Judgeable> Games<'a, G> {
    pub(super) fn of(lab: &'a Lab<G>) -> Self {
        Self(lab.trials().collect())
    }

    pub(super) fn features_of_failures(&self) -> impl Iterator<Item = Feature> {
        let failures = self.0.iter().filter(|trial| trial.outcome.failed());
        let features = failures.fold(FixedBitSet::new(), |all, trial| &all | &trial.case.features);
        features.into_ones().map(Feature)
    }

    pub(super) fn having(&self, has: impl Fn(&Case<G>) -> bool) -> FixedBitSet {
        let mut those = FixedBitSet::with_capacity(self.0.len());
        those.extend((0..self.0.len()).filter(|&place| has(&self.0[place].case)));
        those
    }

    pub(super) fn split(&self, those: &FixedBitSet) -> Split {
        // By whether a game is among those, then by whether its output tells.
        let mut tallies = [[Tally::default(); 2]; 2];
        for (place, trial) in self.0.iter().enumerate() {
            let group = &mut tallies[usize::from(those.contains(place))];
            group[usize::from(trial.case.output_tells)].count(trial.outcome.failed());
        }
        let [without, with] = tallies.map(|[mute, telling]| Tally {
            failed: mute.failed + telling.failed,
            passed: mute.passed + telling.passed,
        });
        let [of_others, of_those] = tallies
            .map(|group| group.map(Tally::log_chance).iter().sum::<f64>() / GAMES_PER_WITNESS);
        let second_bug = if without.failed == 0 { 0.0 } else { SECOND_BUG.ln() + of_others };
        Split { with, without, score: of_those + second_bug }
    }
}
