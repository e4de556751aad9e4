//! Ranks situations, and by them rules, by how well each tells failing games from passing ones.
//!
//! Each feature is a hypothesis: games with it fail at some unknown rate, and games without it do
//! not fail, unless there is a second bug. Its score is the log of how likely that makes the
//! outcomes seen, so the narrowest feature that all failing games share comes first.
//!
//! Games whose output tells little hide any bug, so they get rates of their own. Otherwise whatever
//! makes a score would always look guilty.

use std::marker::PhantomData;

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::Verdict;
use crate::features::Feature;
use crate::inquiry::{Inquiry, Trial};

/// The prior chance that some games fail for another reason than the feature.
const SECOND_BUG: f64 = 0.05;
/// Most games tried are neighbours of each other, so this many count as one independent game.
const GAMES_PER_WITNESS: f64 = 3.0;
/// Prior odds of a slip in one direction only; of a feature that shrinking removed; and of one that
/// comes up in the first wrong turn or the turn before.
const ODDS_OF_ONE_WAY: f64 = 0.2;
const ODDS_IF_SHRUNK_AWAY: f64 = 0.1;
const ODDS_IF_JUST_BEFORE: f64 = 2.0;
/// The part of a situation's weight that goes to each next rule on its list.
const NEXT_RULE: f64 = 0.25;
/// A rule stands out with this share of all weight.
const CLEAR_SHARE: f64 = 0.7;

/// How many games failed, and how many passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub(crate) failed: usize,
    pub(crate) passed: usize,
}

impl Tally {
    fn of<'a, G: 'a>(trials: impl Iterator<Item = &'a Trial<G>>) -> Self {
        trials.fold(Self::default(), |Self { failed, passed }, trial| {
            match trial.outcome.failed() {
                true => Self { failed: failed + 1, passed },
                false => Self { failed, passed: passed + 1 },
            }
        })
    }

    pub(crate) fn games(self) -> usize {
        self.failed + self.passed
    }

    fn rate(self) -> f64 {
        self.failed as f64 / self.games().max(1) as f64
    }

    /// The log of the chance of these outcomes, if every rate of failure is as likely as another.
    fn log_chance(self) -> f64 {
        let orders = (1..=self.failed).map(|nth| ((self.passed + nth) as f64 / nth as f64).ln());
        -orders.sum::<f64>() - (self.games() as f64 + 1.0).ln()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Suspect {
    pub(crate) feature: Feature,
    pub(crate) with: Tally,
    pub(crate) without: Tally,
    score: f64,
}

pub(super) struct Ranking<G> {
    /// The likeliest first.
    suspects: Vec<Suspect>,
    problem: PhantomData<G>,
}

impl<G: Judgeable> Ranking<G> {
    /// `small` is the shrunk game.
    pub(super) fn of(inquiry: &Inquiry<G>, small: &G) -> Self {
        // Unless the program is known to run away, a missed short limit says little.
        let counts = |trial: &&Trial<G>| {
            inquiry.verdict.is_runaway() || trial.outcome.verdict != Verdict::TimeLimit
        };
        let trials = inquiry.trials.iter().filter(counts).collect_vec();
        let sightings = small.sightings();
        let suspect = |feature: Feature| {
            let those = |has: bool| {
                trials.iter().copied().filter(move |trial| trial.case.has(feature) == has)
            };
            let (with, without) = (Tally::of(those(true)), Tally::of(those(false)));
            let log_chance = |has: bool| -> f64 {
                let alike = |tells| those(has).filter(move |it| it.case.output_tells == tells);
                [true, false].map(|tells| Tally::of(alike(tells)).log_chance()).iter().sum()
            };
            let place = match sightings.iter().find(|&sighting| Feature::of(sighting) == feature) {
                None => ODDS_IF_SHRUNK_AWAY,
                Some(it)
                    if small.turn_count().is_some() && it.last_turn + 1 >= sightings.turn() =>
                {
                    ODDS_IF_JUST_BEFORE
                }
                Some(_) => 1.0,
            };
            let prior = place * if feature.way().is_some() { ODDS_OF_ONE_WAY } else { 1.0 };
            let others = if without.failed == 0 {
                0.0
            } else {
                SECOND_BUG.ln() * GAMES_PER_WITNESS + log_chance(false)
            };
            let score = (log_chance(true) + others) / GAMES_PER_WITNESS + prior.ln();
            (with.rate() > without.rate()).then_some(Suspect { feature, with, without, score })
        };
        let suspects = (0..Feature::count::<G>()).map(Feature).filter_map(suspect);
        Self {
            suspects: suspects.sorted_by(|a, b| b.score.total_cmp(&a.score)).collect(),
            problem: PhantomData,
        }
    }

    pub(super) fn suspects(&self) -> impl Iterator<Item = Suspect> {
        self.suspects.iter().copied()
    }

    /// Each rule's weight, the heaviest first.
    fn weights(&self) -> Vec<(&'static str, f64)> {
        let best = self.suspects.first().map_or(0.0, |suspect| suspect.score);
        let weight_of = |rule| {
            let part = |suspect: Suspect| {
                let place =
                    suspect.feature.situation::<G>().rules.iter().position(|&it| it == rule)?;
                Some((suspect.score - best).exp() * NEXT_RULE.powi(place as i32))
            };
            (rule, self.suspects().filter_map(part).sum::<f64>())
        };
        G::RULES
            .ids()
            .map(weight_of)
            .filter(|&(_, weight)| weight > 0.0)
            .sorted_by(|a, b| b.1.total_cmp(&a.1))
            .collect()
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &'static str> {
        self.weights().into_iter().map(|(rule, _)| rule)
    }

    /// The best evidence against the leading rule, if that rule stands out and the evidence is plain.
    pub(super) fn clear_leader(&self) -> Option<Suspect> {
        let weights = self.weights();
        let (&(rule, weight), total) =
            (weights.first()?, weights.iter().map(|&(_, it)| it).sum::<f64>());
        let suspect =
            self.suspects().find(|it| it.feature.situation::<G>().rules.first() == Some(&rule))?;
        let Suspect { with, without, .. } = suspect;
        let is_plain =
            with.failed >= 3 && without.games() >= 5 && with.rate() >= 4.0 * without.rate();
        // Many other failures mean a second bug, or a feature that only makes the real one show.
        let explains_enough = with.passed == 0 || with.failed >= 8 * without.failed;
        (weight >= CLEAR_SHARE * total && is_plain && explains_enough).then_some(suspect)
    }
}
