//! After a failure: further runs on single games, each remembered as evidence, within a budget.

use std::collections::HashMap;
use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::Error;
use crate::features::Case;
use crate::harness::Harness;
use crate::outcome::{Outcome, Verdict};

/// A run that meets a limit takes about as long as this many that do not.
const RUNAWAY_COST: usize = 20;
/// The budget is checked after this many games: fixed, so that threads cannot change a report.
const ROUND: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Trial<G> {
    pub(crate) case: Case<G>,
    pub(crate) outcome: Outcome,
}

pub(crate) struct Inquiry<'a, G> {
    pub(crate) harness: Harness<'a>,
    /// The way in which the program first failed.
    pub(crate) verdict: Verdict,
    pub(crate) trials: Vec<Trial<G>>,
    by_text: HashMap<String, usize>,
    time: Duration,
    budget: usize,
    spent: usize,
}

impl<'a, G: Judgeable> Inquiry<'a, G> {
    pub(crate) fn new(harness: Harness<'a>, passed: Vec<Trial<G>>, failure: Trial<G>) -> Self {
        let (verdict, time) = (failure.outcome.verdict, harness.short_time(&failure.outcome));
        let (trials, by_text, spent) = (Vec::new(), HashMap::new(), passed.len());
        let mut inquiry = Self { harness, verdict, trials, by_text, time, budget: 0, spent };
        passed.into_iter().chain([failure]).for_each(|trial| inquiry.record(trial));
        inquiry
    }

    pub(crate) fn begin(&mut self, stage: &Text, budget: usize) {
        self.harness.begin(stage, budget);
        self.budget = budget;
    }

    pub(crate) fn spent(&self) -> usize {
        self.spent
    }

    pub(crate) fn has_budget(&self) -> bool {
        self.budget > 0
    }

    pub(crate) fn trial_of(&self, game: &G) -> Option<&Trial<G>> {
        self.by_text.get(&game.to_string()).map(|&index| &self.trials[index])
    }

    pub(crate) fn fails_alike(&self, trial: &Trial<G>) -> bool {
        trial.outcome.verdict.is_like(self.verdict)
    }

    /// The games that fail as the first did, the smallest first.
    pub(crate) fn failures(&self) -> Vec<&Trial<G>> {
        let failures = self.trials.iter().filter(|trial| self.fails_alike(trial));
        failures.sorted_by_cached_key(|trial| trial.case.game.size()).collect()
    }

    /// Runs those not yet run, as far as the budget goes.
    pub(crate) fn try_all(&mut self, games: impl IntoIterator<Item = G>) -> Result<(), Error> {
        let fresh =
            games.into_iter().filter(|game| self.trial_of(game).is_none()).unique_by(G::to_string);
        for round in fresh.collect_vec().chunks(ROUND) {
            if self.has_budget() {
                self.run(round, self.time, |_| false)?;
            }
        }
        Ok(())
    }

    /// The place of the first game whose outcome is `wanted`, as far as the budget goes.
    pub(crate) fn first_that(
        &mut self,
        games: &[G],
        wanted: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<Option<usize>, Error> {
        for (place, game) in games.iter().enumerate() {
            if self.trial_of(game).is_none() && self.has_budget() {
                let fresh = games[place..].iter().take_while(|game| self.trial_of(game).is_none());
                self.run(&fresh.take(ROUND).cloned().collect_vec(), self.time, &wanted)?;
            }
            if self.trial_of(game).is_some_and(|trial| wanted(&trial.outcome)) {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// Runs a game again with the whole time limit, whatever the budget.
    pub(crate) fn confirm(&mut self, game: &G) -> Result<Trial<G>, Error> {
        let outcome = self.harness.run_one(std::slice::from_ref(game), self.harness.limits.time)?;
        let trial = Trial { case: Case::new(game.clone()), outcome };
        self.record(trial.clone());
        Ok(trial)
    }

    fn run(
        &mut self,
        games: &[G],
        time: Duration,
        stop: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<(), Error> {
        let outcomes = self.harness.run(&games.chunks(1).collect_vec(), time, stop)?;
        for (game, outcome) in games.iter().zip(outcomes) {
            let cost = if outcome.verdict.is_runaway() { RUNAWAY_COST } else { 1 };
            (self.budget, self.spent) = (self.budget.saturating_sub(cost), self.spent + cost);
            self.record(Trial { case: Case::new(game.clone()), outcome });
        }
        Ok(())
    }

    fn record(&mut self, trial: Trial<G>) {
        let index = *self.by_text.entry(trial.case.game.to_string()).or_insert(self.trials.len());
        match self.trials.get_mut(index) {
            Some(earlier) => *earlier = trial,
            None => self.trials.push(trial),
        }
    }
}
