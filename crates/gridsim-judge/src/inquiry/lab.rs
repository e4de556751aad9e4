//! After a failure: further runs on single games, each remembered as evidence, within a budget.

use std::collections::HashMap;
use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::features::Case;
use super::harness::Harness;
use super::outcome::Outcome;
use crate::{Error, Tally, Verdict};

/// What a stage may spend. It is counted in runs, so that a report does not depend on timing,
/// unless the program is slow.
pub(super) struct Budget {
    runs: usize,
    patience: Duration,
}

impl Budget {
    /// It is checked after this many games: fixed, so that threads cannot change a report.
    pub(super) const ROUND: usize = 6;
    /// A run that meets a limit takes about as long as this many that do not.
    const RUNAWAY_COST: usize = 20;
    /// What a run takes beyond this uses up patience, of which each run brings a little.
    const BRISK: Duration = Duration::from_millis(100);
    const PATIENCE_PER_RUN: Duration = Duration::from_millis(40);

    pub(super) fn new(runs: usize) -> Self {
        Self { runs, patience: Self::PATIENCE_PER_RUN * runs as u32 }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.runs == 0 || self.patience.is_zero()
    }

    pub(super) fn charge(&mut self, outcome: &Outcome) {
        if outcome.verdict.is_runaway() {
            self.runs = self.runs.saturating_sub(Self::RUNAWAY_COST);
        } else {
            self.runs = self.runs.saturating_sub(1);
            self.patience =
                self.patience.saturating_sub(outcome.elapsed().saturating_sub(Self::BRISK));
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Trial<G> {
    pub(super) case: Case<G>,
    pub(super) outcome: Outcome,
}

pub(super) struct Lab<'a, 'h, G> {
    pub(super) harness: &'a mut Harness<'h>,
    /// The way in which the program first failed.
    pub(super) verdict: Verdict,
    /// For one run.
    pub(super) time: Duration,
    trials: Vec<Trial<G>>,
    by_text: HashMap<String, usize>,
    budget: Budget,
    /// Until a game has run out of time twice, one time-out is taken for a stall.
    is_known_to_hang: bool,
}

impl<'a, 'h, G: Judgeable> Lab<'a, 'h, G> {
    pub(super) fn new(
        harness: &'a mut Harness<'h>,
        passed: &[(G, Outcome)],
        game: &G,
        failure: &Outcome,
    ) -> Self {
        let mut lab = Self {
            verdict: failure.verdict,
            time: harness.short_time(failure),
            harness,
            trials: Vec::new(),
            by_text: HashMap::new(),
            budget: Budget::new(0),
            is_known_to_hang: failure.verdict.is_runaway(),
        };
        passed.iter().for_each(|(game, outcome)| lab.record(game, outcome.clone()));
        lab.record(game, failure.clone());
        lab
    }

    pub(super) fn begin(&mut self, stage: &Text, runs: usize) {
        self.harness.begin(stage, runs);
        self.budget = Budget::new(runs);
    }

    pub(super) fn has_budget(&self) -> bool {
        !self.budget.is_spent()
    }

    pub(super) fn runs_left(&self) -> usize {
        self.budget.runs
    }

    /// The runs that are evidence. Unless the program is known to run away, a missed short limit
    /// is none.
    pub(super) fn trials(&self) -> impl Iterator<Item = &Trial<G>> + Clone {
        self.trials.iter().filter(|trial| self.verdict.is_runaway() || !trial.outcome.timed_out())
    }

    pub(super) fn tally(&self) -> Tally {
        Tally::of(self.trials().map(|trial| trial.outcome.failed()))
    }

    pub(super) fn trial_of(&self, game: &G) -> Option<&Trial<G>> {
        self.by_text.get(&game.to_string()).map(|&index| &self.trials[index])
    }

    /// The games that fail as the first did, the smallest first.
    pub(super) fn failures(&self) -> Vec<&Trial<G>> {
        let failures = self.trials().filter(|trial| trial.outcome.verdict.is_like(self.verdict));
        failures.sorted_by_cached_key(|trial| trial.case.game.size()).collect()
    }

    /// Runs those not yet run, as far as the budget goes.
    pub(super) fn try_all(&mut self, games: impl IntoIterator<Item = G>) -> Result<(), Error> {
        self.first_that(&games.into_iter().collect_vec(), |_| false).map(drop)
    }

    /// The place of the first game whose verdict is `wanted`, as far as the budget goes.
    pub(super) fn first_that(
        &mut self,
        games: &[G],
        wanted: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Option<usize>, Error> {
        for (place, game) in games.iter().enumerate() {
            if self.has_budget() && self.trial_of(game).is_none() {
                let new = games[place..].iter().take_while(|game| self.trial_of(game).is_none());
                self.run(&new.take(Budget::ROUND).cloned().collect_vec(), &wanted)?;
            }
            if self.trial_of(game).is_some_and(|trial| wanted(trial.outcome.verdict)) {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn run(&mut self, games: &[G], stop: impl Fn(Verdict) -> bool + Sync) -> Result<(), Error> {
        let outcomes = self.harness.try_each(&games.chunks(1).collect_vec(), self.time, stop)?;
        for (game, mut outcome) in games.chunks(1).zip(outcomes) {
            if outcome.timed_out() && !self.is_known_to_hang {
                outcome = self.harness.try_each(&[game], self.time * 2, |_| false)?.remove(0);
                self.is_known_to_hang = outcome.timed_out();
            }
            self.budget.charge(&outcome);
            self.record(&game[0], outcome);
        }
        Ok(())
    }

    pub(super) fn record(&mut self, game: &G, outcome: Outcome) {
        let index = *self.by_text.entry(game.to_string()).or_insert(self.trials.len());
        match self.trials.get_mut(index) {
            Some(earlier) => earlier.outcome = outcome,
            None => self.trials.push(Trial { case: Case::new(game.clone()), outcome }),
        }
    }
}
