//! Runs games until one fails for certain, and hands that on to be explained.

use std::collections::VecDeque;

use gridsim_puzzle::judging::{ContestLimits, Judgeable};
use itertools::Itertools;

use super::confirm::{Confirmation, confirm};
use super::coverage::Coverage;
use super::findings::Findings;
use super::harness::Harness;
use super::outcome::Outcome;
use super::reading::Reading;
use super::report::{Acceptance, Body};
use super::{Brief, Start, diagnosis, leftovers, plan, probing, unsteady, words};
use crate::{Error, Form, Report, Verdict};

/// Games are run in rounds of this many. After each, a program that takes batches gets the first
/// few again, at once.
const ROUND: usize = 25;
const BATCH_GAMES: usize = 10;
/// Later games add little as evidence, and memory should not grow with them.
const PASSES_KEPT: usize = 200;

pub(super) fn run<G: Judgeable>(harness: Harness, brief: &Brief<G>) -> Result<Report<G>, Error> {
    let mut testing = Testing {
        harness,
        brief,
        telling_games: probing::telling_games(),
        games_run: 0,
        passed: Vec::new(),
        heaviest: Default::default(),
        coverage: Coverage::new::<G>(),
        ran_a_batch: false,
        findings: Findings::default(),
    };
    let acceptance = match testing.run() {
        Err(Error::Interrupted) if testing.findings.interrupt() => None,
        ended => ended?,
    };
    let Testing { harness, games_run, findings, .. } = testing;
    let body = acceptance.map(Body::Accepted).or_else(|| findings.into_body());
    let body = body.ok_or(Error::Interrupted)?;
    Ok(Report { games_run, peak: harness.peak, listing: harness.runner.listing(), body })
}

struct Testing<'a, 'h, G: Judgeable> {
    harness: Harness<'h>,
    brief: &'a Brief<G>,
    telling_games: Vec<G>,
    games_run: usize,
    passed: Vec<(G, Outcome)>,
    /// The passing games with the longest input, the longest run and the most memory.
    heaviest: [Option<(u128, G)>; 3],
    coverage: Coverage,
    ran_a_batch: bool,
    findings: Findings<G>,
}

impl<G: Judgeable> Testing<'_, '_, G> {
    /// `None` if the program fails, which the findings then tell of.
    fn run(&mut self) -> Result<Option<Acceptance>, Error> {
        let own_games = self.brief.own.iter().map(Vec::len).sum::<usize>();
        self.harness.begin(&words::TESTING, own_games.saturating_add(self.brief.games));
        self.harness.form = match self.brief.form {
            Some(form) => form,
            None => probing::find_form(&mut self.harness, &self.telling_games)?,
        };

        let mut aimed = plan::games::<G>(self.brief.seed).take(self.brief.games);
        let next_round =
            || Some(aimed.by_ref().take(ROUND).collect_vec()).filter(|it| !it.is_empty());
        let own = self.brief.own.iter().map(|games| (games.clone(), games.len()));
        let rounds = own.chain(std::iter::from_fn(next_round).map(|games| (games, BATCH_GAMES)));
        for (games, at_once) in rounds {
            if !self.passes_each(&games)?
                || !self.passes_a_short_batch(&games, at_once)?
                || !self.passes_together(&games[..at_once.min(games.len())])?
            {
                return Ok(None);
            }
        }
        if self.findings.has_any() {
            return Ok(None);
        }
        self.accept()
    }

    fn passes_each(&mut self, games: &[G]) -> Result<bool, Error> {
        let mut waiting: VecDeque<_> = games.chunks(1).collect();
        while !waiting.is_empty() {
            let time = self.harness.first_time();
            let outcomes =
                self.harness.try_each(waiting.make_contiguous(), time, Verdict::failed)?;
            for (game, outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                self.games_run += usize::from(!self.findings.has_any());
                match self.settle(&game[0], outcome)? {
                    Some(outcome) => self.note_pass(&game[0], outcome),
                    None => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    /// Returns a run that passed on `game`, or else explains the failure.
    fn settle(&mut self, game: &G, outcome: Outcome) -> Result<Option<Outcome>, Error> {
        if !outcome.failed() {
            return Ok(Some(outcome));
        }
        // Debug prints make a flood of a large game, and that is no second fault.
        if self.findings.has_any() && outcome.verdict.is_runaway() {
            return Ok(None);
        }
        let games = std::slice::from_ref(game);
        let outcome = self.allow_for_printing(game, outcome)?;
        if !outcome.failed() {
            return Ok(Some(outcome));
        }
        match confirm(&mut self.harness, games, outcome)? {
            Confirmation::Passes(outcome) => return Ok(Some(outcome)),
            Confirmation::Varies(failing, other) => {
                self.explain_variation(games, failing, other)?;
            }
            Confirmation::Fails(outcome) => {
                let passed = std::mem::take(&mut self.passed);
                let Self { harness, brief, findings, .. } = self;
                diagnosis::explain(harness, brief, findings, passed, game, outcome)?;
            }
        }
        Ok(None)
    }

    /// If the program fails for what it prints around its answers, notes that, and from now on reads
    /// past it. Returns the outcome as it is then read.
    fn allow_for_printing(&mut self, game: &G, outcome: Outcome) -> Result<Outcome, Error> {
        let expected = self.harness.form.output([game.solve()]);
        if self.harness.reading != Reading::Exact || !outcome.is_misshapen(&expected) {
            return Ok(outcome);
        }
        let inputs = self.telling_games.chunks(1).collect_vec();
        let time = self.harness.short_time(&outcome);
        let outcomes = self.harness.try_each(&inputs, time, Verdict::is_runaway)?;
        let runs = self.telling_games.iter().zip(&outcomes).chain([(game, &outcome)]).collect_vec();
        let reading = probing::best_reading(self.harness.form, &runs);

        let form = self.harness.form;
        let is_blemished =
            |game: &G, it: &Outcome| it.failed() && it.gives(&form.output([game.solve()]), reading);
        if let Some((shown, _)) = runs.into_iter().find(|(game, it)| is_blemished(game, it)) {
            let shown = std::slice::from_ref(shown);
            let fresh = self.harness.run_fresh(shown)?;
            if is_blemished(&shown[0], &fresh) {
                self.findings.note_printing(&self.harness, shown, fresh, reading);
                self.harness.reading = reading;
            }
        }
        Ok(Outcome::of(outcome.run, &expected, self.harness.reading))
    }

    /// Before the first batch, one of the shortest games: it fails sooner, and can be shown whole.
    fn passes_a_short_batch(&mut self, games: &[G], count: usize) -> Result<bool, Error> {
        if self.ran_a_batch || games.len() <= count {
            return Ok(true);
        }
        let by_length = games.iter().sorted_by_cached_key(|game| game.to_string().len());
        self.passes_together(&by_length.take(count).cloned().collect_vec())
    }

    /// Each of the games has passed alone.
    fn passes_together(&mut self, games: &[G]) -> Result<bool, Error> {
        // A lone game is worth a batch only if there has been none.
        let is_needless = games.is_empty() || (games.len() == 1 && self.ran_a_batch);
        if self.harness.form != Form::Batch || self.findings.has_any() || is_needless {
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
                self.explain_variation(&batch, failing, other)?;
            }
            Confirmation::Fails(outcome) => {
                let Self { harness, brief, findings, .. } = self;
                leftovers::explain(harness, findings, batch, outcome, brief.seed)?;
            }
        }
        Ok(false)
    }

    fn explain_variation(
        &mut self,
        games: &[G],
        failing: Outcome,
        other: Outcome,
    ) -> Result<(), Error> {
        unsteady::explain(&mut self.harness, &mut self.findings, games, failing, other)
    }

    fn note_pass(&mut self, game: &G, outcome: Outcome) {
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
        let heaviest = heaviest.unique_by(G::to_string).collect_vec();
        self.harness.peak = None;
        for game in &heaviest {
            let mut outcome = self.harness.run_fresh(std::slice::from_ref(game))?;
            if outcome.timed_out() {
                self.harness.peak = None;
                outcome = self.harness.run_fresh(std::slice::from_ref(game))?;
            }
            self.harness.trusts_quick_runs &= !outcome.failed();
            if self.settle(game, outcome)?.is_none() || self.findings.has_any() {
                return Ok(None);
            }
        }
        let jobs = heaviest.chunks(1).map(|it| self.harness.task(it, self.harness.limits.time).job);
        let jobs = jobs.collect_vec();
        let runner = &mut self.harness.runner;
        Ok(Some(Acceptance {
            coverage: std::mem::replace(&mut self.coverage, Coverage::new::<G>()),
            ran_a_batch: self.ran_a_batch,
            contest: G::CONTEST_LIMITS
                .map(|it| ContestLimits::new(runner.contest_time(it.time), it.memory)),
            caveats: runner.caveats(&jobs)?,
        }))
    }
}
