//! Runs games until one fails for certain, and hands that on to be explained.

use std::collections::VecDeque;

use gridsim_puzzle::judging::{ContestLimits, Form};
use gridsim_runner::{Error, Start};
use itertools::Itertools;

use crate::causes::{self, left_over_state, printing, unsteady};
use crate::evidence::example::Example;
use crate::failure::Failure;
use crate::games::coverage::Coverage;
use crate::games::plain::plain_games;
use crate::games::plan;
use crate::known_failure::KnownFailure;
use crate::options::Options;
use crate::problem::Game;
use crate::report::{Acceptance, Body, Report};
use crate::runs::confirm::{Confirmation, confirm};
use crate::runs::form_search::find_form;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::tuning::{GAMES_IN_A_BATCH, GAMES_IN_A_ROUND, PASSES_KEPT, SMALL_GAMES_CHECKED};
use crate::verdict::Verdict;
use crate::words;

pub(crate) fn run(mut harness: Harness, options: &Options) -> Result<Report, Error> {
    harness.shrinks = options.shrinks;
    let mut search = Search {
        coverage: Coverage::new(harness.problem),
        harness,
        options,
        games_run: 0,
        passed: Vec::new(),
        heaviest: Default::default(),
        ran_a_batch: false,
        known: KnownFailure::default(),
    };
    let result = search.run();
    let Search { harness, games_run, known, .. } = search;
    let body = match (result, known.into_failure()) {
        (Ok(Some(acceptance)), _) => Body::Accepted(acceptance),
        (Ok(None), Some(failure)) => Body::Failed(Box::new(failure)),
        (Err(Error::Interrupted), Some(failure)) => {
            Body::Failed(Box::new(Failure { was_interrupted: true, ..failure }))
        }
        (Ok(None), None) => return Err(Error::Interrupted),
        (Err(error), _) => return Err(error),
    };
    let Harness { problem, peak, runner, .. } = harness;
    Ok(Report { problem, games_run, peak, listing: runner.listing(), body })
}

struct Search<'a, 'h> {
    harness: Harness<'h>,
    options: &'a Options,
    games_run: usize,
    passed: Vec<(Game, Outcome)>,
    /// The passing games with the longest input, the longest run and the most memory.
    heaviest: [Option<(u128, Game)>; 3],
    coverage: Coverage,
    ran_a_batch: bool,
    known: KnownFailure,
}

impl Search<'_, '_> {
    /// `None` if the program fails. Here and below, a failure is noted in `known` before it is returned.
    fn run(&mut self) -> Result<Option<Acceptance>, Error> {
        let problem = self.harness.problem;
        let own_games = self.options.own.iter().map(Vec::len).sum::<usize>();
        self.harness.begin(&words::TESTING, own_games.saturating_add(self.options.games));
        self.harness.form = match self.options.form {
            Some(form) => form,
            None => find_form(&mut self.harness, &plain_games(problem))?,
        };

        let mut aimed = plan::games(problem, self.options.seed).take(self.options.games);
        let next_round = || {
            Some(aimed.by_ref().take(GAMES_IN_A_ROUND).collect_vec()).filter(|it| !it.is_empty())
        };
        let own = self.options.own.iter().map(|games| (games.clone(), games.len()));
        let rounds =
            own.chain(std::iter::from_fn(next_round).map(|games| (games, GAMES_IN_A_BATCH)));
        for (games, at_once) in rounds {
            if !self.passes_each(&games)?
                || !self.passes_a_short_batch(&games, at_once)?
                || !self.passes_together(&games[..at_once.min(games.len())])?
            {
                return Ok(None);
            }
        }
        if self.known.has_any() {
            return Ok(None);
        }
        self.accept()
    }

    fn passes_each(&mut self, games: &[Game]) -> Result<bool, Error> {
        let mut waiting: VecDeque<_> = games.chunks(1).collect();
        while !waiting.is_empty() {
            let time = self.harness.first_time();
            let outcomes =
                self.harness.try_each(waiting.make_contiguous(), time, Verdict::failed)?;
            for (game, outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                self.games_run += usize::from(!self.known.has_any());
                match self.pass_or_explain(&game[0], outcome)? {
                    Some(outcome) => self.note_pass(&game[0], outcome),
                    None => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    /// Returns a run that passed on `game`, or else explains the failure.
    fn pass_or_explain(&mut self, game: &Game, outcome: Outcome) -> Result<Option<Outcome>, Error> {
        if !outcome.failed() {
            return Ok(Some(outcome));
        }
        // Debug prints make a flood of a large game, and that is no second fault.
        if self.known.has_any() && outcome.verdict.met_a_limit() {
            return Ok(None);
        }
        let games = std::slice::from_ref(game);
        let outcome = printing::allow_for(&mut self.harness, &mut self.known, game, outcome)?;
        if !outcome.failed() {
            return Ok(Some(outcome));
        }
        match confirm(&mut self.harness, games, outcome)? {
            Confirmation::Passes(outcome) => return Ok(Some(outcome)),
            Confirmation::Varies(failing, other) => {
                unsteady::explain(&mut self.harness, &mut self.known, games, [failing, other])?;
            }
            Confirmation::Fails(outcome) => {
                let passed = std::mem::take(&mut self.passed);
                let Self { harness, options, known, .. } = self;
                let first = Example::new(game.clone(), outcome);
                causes::list::explain(harness, options, known, passed, &first)?;
            }
        }
        Ok(None)
    }

    /// Before the first batch, one of the shortest games: it fails sooner, and can be shown whole.
    fn passes_a_short_batch(&mut self, games: &[Game], count: usize) -> Result<bool, Error> {
        if self.ran_a_batch || games.len() <= count {
            return Ok(true);
        }
        let by_length = games.iter().sorted_by_cached_key(|game| game.to_string().len());
        self.passes_together(&by_length.take(count).cloned().collect_vec())
    }

    /// Each of the games has passed alone.
    fn passes_together(&mut self, games: &[Game]) -> Result<bool, Error> {
        // A lone game is worth a batch only if there has been none.
        let is_needless = games.is_empty() || (games.len() == 1 && self.ran_a_batch);
        if self.harness.form != Form::Batch || self.known.has_any() || is_needless {
            return Ok(true);
        }
        let batch = if let [game] = games { vec![game.clone(); 2] } else { games.to_vec() };
        self.games_run += batch.len();
        self.ran_a_batch = true;
        let task = self.harness.task(&batch, self.harness.first_time());
        let outcome = self.harness.run_one(task, Start::Quick)?;
        if !outcome.failed() {
            return Ok(true);
        }
        match confirm(&mut self.harness, &batch, outcome)? {
            Confirmation::Passes(_) => return Ok(true),
            Confirmation::Varies(failing, other) => {
                unsteady::explain(&mut self.harness, &mut self.known, &batch, [failing, other])?;
            }
            Confirmation::Fails(outcome) => {
                let Self { harness, options, known, .. } = self;
                left_over_state::explain(harness, known, batch, outcome, options.seed)?;
            }
        }
        Ok(false)
    }

    fn note_pass(&mut self, game: &Game, outcome: Outcome) {
        self.coverage.add(game);
        let memory = outcome.run.memory.unwrap_or(0);
        let weights =
            [game.to_string().len() as u128, outcome.elapsed().as_micros(), memory.into()];
        for (heaviest, weight) in self.heaviest.iter_mut().zip(weights) {
            if heaviest.as_ref().map_or(0, |(most, _)| *most) < weight {
                *heaviest = Some((weight, game.clone()));
            }
        }
        if self.passed.len() < PASSES_KEPT {
            self.passed.push((game.clone(), outcome));
        }
    }

    /// Quick runs tell little of time and memory, so the heaviest games are run again, afresh.
    fn accept(&mut self) -> Result<Option<Acceptance>, Error> {
        let heaviest = self.heaviest.iter().flatten().map(|(_, game)| game.clone());
        let heaviest = heaviest.unique_by(Game::to_string).collect_vec();
        self.harness.peak = None;
        for game in &heaviest {
            let mut outcome = self.harness.run_fresh(std::slice::from_ref(game))?;
            if outcome.timed_out() {
                self.harness.peak = None;
                outcome = self.harness.run_fresh(std::slice::from_ref(game))?;
            }
            self.harness.trusts_quick_runs &= !outcome.failed();
            if self.pass_or_explain(game, outcome)?.is_none() || self.known.has_any() {
                return Ok(None);
            }
        }
        let job = |game: &Game| {
            self.harness.task(std::slice::from_ref(game), self.harness.limits.time).job
        };
        let heaviest = heaviest.iter().map(job).collect_vec();
        let passed = self.passed.iter().map(|(game, _)| game);
        let smallest =
            passed.k_smallest_by_key(SMALL_GAMES_CHECKED, |it| it.size()).map(job).collect_vec();
        let runner = &mut self.harness.runner;
        Ok(Some(Acceptance {
            coverage: self.coverage.clone(),
            ran_a_batch: self.ran_a_batch,
            contest: self
                .harness
                .problem
                .contest_limits
                .map(|it| ContestLimits::new(runner.contest_time(it.time), it.memory)),
            caveats: runner.caveats(&heaviest, &smallest)?,
        }))
    }
}
