//! How well having something tells failing games from passing ones.
//!
//! The hypothesis is that games with it fail at some unknown rate, and games without it do not fail,
//! unless there is a second bug. Its score is the log of how likely that makes the outcomes seen, so
//! the narrowest thing that all failing games share scores best.
//!
//! Games whose output tells little hide any bug, so they get rates of their own. Otherwise whatever
//! makes a score would always look guilty.

use fixedbitset::FixedBitSet;

use crate::games::features::{Case, Feature};
use crate::runs::trials::{Trial, Trials};
use crate::tally::Tally;
use crate::tuning::{CHANCE_OF_A_SECOND_BUG, GAMES_PER_INDEPENDENT_GAME};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub(crate) with: Tally,
    pub(crate) without: Tally,
    pub(crate) score: f64,
}

impl Split {
    /// Whether it explains the outcomes better than that `all` games fail alike. A bug in what makes
    /// an output tell is seen only if games are not told apart by that.
    pub(crate) fn beats(self, all: Self) -> bool {
        let gain = self.with.log_chance() + self.without.log_chance() - all.with.log_chance();
        self.score > all.score
            || gain / GAMES_PER_INDEPENDENT_GAME + CHANCE_OF_A_SECOND_BUG.ln() > 0.0
    }
}

/// All games tried. A set of them is a set of their places.
pub(crate) struct TriedGames<'a>(Vec<&'a Trial>);

impl<'a> TriedGames<'a> {
    pub(crate) fn of(trials: &'a Trials) -> Self {
        Self(trials.all().collect())
    }

    pub(crate) fn features_of_failures(&self) -> impl Iterator<Item = Feature> {
        let failures = self.0.iter().filter(|trial| trial.outcome.failed());
        let features = failures.fold(FixedBitSet::new(), |all, trial| &all | &trial.case.features);
        features.into_ones().map(Feature)
    }

    pub(crate) fn having(&self, has: impl Fn(&Case) -> bool) -> FixedBitSet {
        let mut those = FixedBitSet::with_capacity(self.0.len());
        those.extend((0..self.0.len()).filter(|&place| has(&self.0[place].case)));
        those
    }

    pub(crate) fn split(&self, those: &FixedBitSet) -> Split {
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
        let [of_others, of_those] = tallies.map(|group| {
            group.map(Tally::log_chance).iter().sum::<f64>() / GAMES_PER_INDEPENDENT_GAME
        });
        let second_bug =
            if without.failed == 0 { 0.0 } else { CHANCE_OF_A_SECOND_BUG.ln() + of_others };
        Split { with, without, score: of_those + second_bug }
    }
}
