//! Gives games to the runner in the program's form, and sets its outputs against the answers.

use std::time::Duration;

use gridsim_puzzle::{Puzzle, Text};
use itertools::Itertools;

use super::brief::Listener;
use super::outcome::Outcome;
use super::reading::Reading;
use super::{Job, Limits, Run, Runner, Start};
use crate::{Counterexample, Error, Form, Peak, Progress, Verdict};

/// An input with its right output, and the time for it.
pub(super) struct Task {
    pub(super) job: Job,
    pub(super) expected: String,
}

pub(super) struct Harness<'a> {
    pub(super) runner: &'a mut dyn Runner,
    pub(super) listener: Listener<'a>,
    pub(super) limits: Limits,
    pub(super) form: Form,
    pub(super) reading: Reading,
    /// Cleared once a provisional run and a fresh one have disagreed.
    pub(super) trusts_quick_runs: bool,
    pub(super) peak: Option<Peak>,
    /// The quickest and the slowest run that passed.
    passing_times: Option<(Duration, Duration)>,
}

impl<'a> Harness<'a> {
    pub(super) fn new(runner: &'a mut dyn Runner, listener: Listener<'a>) -> Self {
        Self {
            limits: runner.limits(),
            runner,
            listener,
            form: Form::Single,
            reading: Reading::Exact,
            trusts_quick_runs: true,
            peak: None,
            passing_times: None,
        }
    }

    pub(super) fn begin(&self, stage: &Text, runs: usize) {
        (self.listener)(Progress::Stage(stage, runs));
    }

    /// The time for a first try. A game that needs more gets the whole limit when it is confirmed.
    pub(super) fn first_time(&self) -> Duration {
        let slowest = self.passing_times.map_or(Duration::ZERO, |(_, slowest)| slowest);
        (self.limits.time / 5).max(slowest.saturating_mul(3)).min(self.limits.time)
    }

    /// The time for games no larger than the one that gave `failure`, so that a hang is cheap.
    pub(super) fn short_time(&self, failure: &Outcome) -> Duration {
        let quickest = self.passing_times.map_or(Duration::ZERO, |(quickest, _)| quickest);
        let usual = if failure.verdict.is_runaway() { quickest } else { failure.elapsed() };
        (self.limits.time / 16).max(usual.saturating_mul(5)).min(self.limits.time)
    }

    /// `time` is for each of the games.
    pub(super) fn task<G: Puzzle>(&self, games: &[G], time: Duration) -> Task {
        let time = time.saturating_mul(games.len() as u32);
        Task {
            job: Job { input: self.form.input(games), time },
            expected: self.form.expected(games),
        }
    }

    /// Quick runs, each on the games of one input, up to and including the first at which to `stop`.
    pub(super) fn try_each<G: Puzzle>(
        &mut self,
        inputs: &[&[G]],
        time: Duration,
        stop: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Error> {
        let tasks = inputs.iter().map(|games| self.task(games, time)).collect_vec();
        self.run(&tasks, Start::Quick, stop)
    }

    /// One run in a fresh process, with the whole time limit.
    pub(super) fn run_fresh<G: Puzzle>(&mut self, games: &[G]) -> Result<Outcome, Error> {
        self.run_one(self.task(games, self.limits.time), Start::Fresh)
    }

    pub(super) fn run_one(&mut self, task: Task, start: Start) -> Result<Outcome, Error> {
        Ok(self.run(&[task], start, |_| false)?.remove(0))
    }

    pub(super) fn run(
        &mut self,
        tasks: &[Task],
        start: Start,
        stop: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Error> {
        let start = if self.trusts_quick_runs { start } else { Start::Fresh };
        let Self { listener, reading, .. } = *self;
        let jobs = tasks.iter().map(|task| task.job.clone()).collect_vec();
        let runs = self.runner.run(&jobs, start, &|place, run: &Run| {
            listener(Progress::Ran);
            tasks.get(place).is_none_or(|task| stop(Verdict::of(run, &task.expected, reading)))
        })?;
        let outcomes = runs.into_iter().zip(tasks);
        let outcomes = outcomes.map(|(run, task)| Outcome::of(run, &task.expected, reading));
        let outcomes = outcomes.take_while_inclusive(|it| !stop(it.verdict)).collect_vec();
        if outcomes.len() < tasks.len() && !outcomes.last().is_some_and(|it| stop(it.verdict)) {
            return Err(Error::Interrupted);
        }
        outcomes.iter().for_each(|outcome| self.note_times(outcome, start));
        Ok(outcomes)
    }

    pub(super) fn counterexample<G: Puzzle>(
        &self,
        games: &[G],
        outcome: Outcome,
    ) -> Counterexample {
        outcome.into_counterexample(self.form.input(games), self.form.expected(games))
    }

    fn note_times(&mut self, outcome: &Outcome, start: Start) {
        let time = outcome.elapsed();
        if !outcome.failed() {
            let (quickest, slowest) = self.passing_times.unwrap_or((time, time));
            self.passing_times = Some((quickest.min(time), slowest.max(time)));
        }
        if start == Start::Fresh {
            let peak = self.peak.get_or_insert_default();
            peak.time = peak.time.max(time);
            peak.memory = peak.memory.max(outcome.run.memory);
        }
    }
}
