//! After a failure: further runs on single games, each remembered as evidence, within a budget.

use std::collections::HashMap;
use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::games::features::Case;
use crate::problem::Game;
use crate::runs::budget::Budget;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::tally::Tally;
use crate::tuning::RUNS_AT_ONCE;
use crate::verdict::Verdict;

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) outcome: Outcome,
}

pub(crate) struct Trials<'a, 'h> {
    pub(crate) harness: &'a mut Harness<'h>,
    /// The way in which the program first failed.
    pub(crate) verdict: Verdict,
    /// For one run.
    pub(crate) time: Duration,
    trials: Vec<Trial>,
    by_text: HashMap<String, usize>,
    budget: Budget,
    /// Until a game has run out of time twice, one time-out is taken for a stall.
    is_known_to_hang: bool,
}

impl<'a, 'h> Trials<'a, 'h> {
    pub(crate) fn new(
        harness: &'a mut Harness<'h>,
        passed: &[(Game, Outcome)],
        game: &Game,
        failure: &Outcome,
    ) -> Self {
        let mut trials = Self {
            verdict: failure.verdict,
            time: harness.short_time(failure),
            harness,
            trials: Vec::new(),
            by_text: HashMap::new(),
            budget: Budget::new(0),
            is_known_to_hang: failure.verdict.met_a_limit(),
        };
        passed.iter().for_each(|(game, outcome)| trials.record(game, outcome.clone()));
        trials.record(game, failure.clone());
        trials
    }

    pub(crate) fn begin(&mut self, stage: &Text, runs: usize) {
        self.harness.begin(stage, runs);
        self.budget = Budget::new(runs);
    }

    pub(crate) fn has_budget(&self) -> bool {
        !self.budget.is_spent()
    }

    pub(crate) fn runs_left(&self) -> usize {
        self.budget.runs_left()
    }

    /// The runs that are evidence. Unless the program is known to run away, a missed short limit
    /// is none.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| self.verdict.met_a_limit() || !trial.outcome.timed_out())
    }

    pub(crate) fn tally(&self) -> Tally {
        Tally::of(self.all().map(|trial| trial.outcome.failed()))
    }

    pub(crate) fn trial_of(&self, game: &Game) -> Option<&Trial> {
        self.by_text.get(&game.to_string()).map(|&index| &self.trials[index])
    }

    /// The games that fail as the first did, the smallest first.
    pub(crate) fn failures(&self) -> Vec<&Trial> {
        let failures = self.all().filter(|trial| trial.outcome.verdict.is_like(self.verdict));
        failures.sorted_by_cached_key(|trial| trial.case.game.size()).collect()
    }

    pub(crate) fn smallest_failure(&self, suits: impl Fn(&Case) -> bool) -> Option<&Game> {
        let mut failures = self.failures().into_iter().map(|trial| &trial.case);
        failures.find(|case| suits(case)).map(|case| &case.game)
    }

    /// Runs those not yet run, as far as the budget goes.
    pub(crate) fn try_all(&mut self, games: impl IntoIterator<Item = Game>) -> Result<(), Error> {
        self.first_that(&games.into_iter().collect_vec(), |_| false).map(drop)
    }

    /// The place of the first game whose verdict is `wanted`, as far as the budget goes.
    pub(crate) fn first_that(
        &mut self,
        games: &[Game],
        wanted: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Option<usize>, Error> {
        for (place, game) in games.iter().enumerate() {
            if self.has_budget() && self.trial_of(game).is_none() {
                let new = games[place..].iter().take_while(|game| self.trial_of(game).is_none());
                self.run(&new.take(RUNS_AT_ONCE).cloned().collect_vec(), &wanted)?;
            }
            if self.trial_of(game).is_some_and(|trial| wanted(trial.outcome.verdict)) {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn run(&mut self, games: &[Game], stop: impl Fn(Verdict) -> bool + Sync) -> Result<(), Error> {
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

    pub(crate) fn record(&mut self, game: &Game, outcome: Outcome) {
        let index = *self.by_text.entry(game.to_string()).or_insert(self.trials.len());
        match self.trials.get_mut(index) {
            Some(earlier) => earlier.outcome = outcome,
            None => self.trials.push(Trial { case: Case::new(game.clone()), outcome }),
        }
    }
}
