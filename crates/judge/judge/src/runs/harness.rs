//! Gives games to the runner in the program's form, and sets its outputs against the answers.

use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Form;
use gridsim_runner::{Error, Job, Limits, Run, Runner, Start};
use itertools::Itertools;

use crate::comparison::Comparison;
use crate::counterexample::Counterexample;
use crate::problem::{Game, Problem};
use crate::progress::{Listener, Progress};
use crate::runs::outcome::Outcome;
use crate::tuning::{FIRST_TIME_DIVISOR, FIRST_TIME_MARGIN, SHORT_TIME_DIVISOR, SHORT_TIME_MARGIN};
use crate::verdict::Verdict;

/// An input with its right output, and the time for it.
pub(crate) struct Task {
    pub(crate) job: Job,
    pub(crate) expected: String,
}

impl Task {
    /// `time` is for each of the games.
    pub(crate) fn new(form: Form, games: &[Game], time: Duration) -> Self {
        let time = time.saturating_mul(games.len() as u32);
        Self {
            job: Job { input: form.input(games), time },
            expected: form.output(games.iter().map(|game| game.answer())),
        }
    }
}

/// The most that any run in a fresh process took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Peak {
    /// By the clock, start-up included.
    pub time: Duration,
    /// Resident bytes, where the system tells.
    pub memory: Option<u64>,
}

pub(crate) struct Harness<'a> {
    pub(crate) problem: &'static Problem,
    pub(crate) runner: &'a mut dyn Runner,
    pub(crate) listener: Listener<'a>,
    pub(crate) limits: Limits,
    pub(crate) form: Form,
    pub(crate) comparison: Comparison,
    /// As [`Options::shrinks`](crate::Options::shrinks).
    pub(crate) shrinks: bool,
    /// Cleared once a provisional run and a fresh one have disagreed.
    pub(crate) trusts_quick_runs: bool,
    pub(crate) peak: Option<Peak>,
    /// The quickest and the slowest run that passed.
    passing_times: Option<(Duration, Duration)>,
}

impl<'a> Harness<'a> {
    pub(crate) fn new(
        problem: &'static Problem,
        runner: &'a mut dyn Runner,
        listener: Listener<'a>,
    ) -> Self {
        Self {
            problem,
            limits: runner.limits(),
            runner,
            listener,
            form: Form::Single,
            comparison: Comparison::Exact,
            shrinks: true,
            trusts_quick_runs: true,
            peak: None,
            passing_times: None,
        }
    }

    pub(crate) fn begin(&self, stage: &Text, runs: usize) {
        (self.listener)(Progress::Stage(stage, runs));
    }

    /// The time for a first try. A game that needs more gets the whole limit when it is confirmed.
    pub(crate) fn first_time(&self) -> Duration {
        let slowest = self.passing_times.map_or(Duration::ZERO, |(_, slowest)| slowest);
        (self.runner.time_for_tries() / FIRST_TIME_DIVISOR)
            .max(slowest.saturating_mul(FIRST_TIME_MARGIN))
            .min(self.limits.time)
    }

    /// The time for games no larger than the one that gave `failure`, so that a hang is cheap.
    pub(crate) fn short_time(&self, failure: &Outcome) -> Duration {
        let quickest = self.passing_times.map_or(Duration::ZERO, |(quickest, _)| quickest);
        let (whole, usual) = match failure.verdict.met_a_limit() {
            true => (self.runner.time_for_tries(), quickest),
            false => (self.limits.time, failure.elapsed()),
        };
        (whole / SHORT_TIME_DIVISOR)
            .max(usual.saturating_mul(SHORT_TIME_MARGIN))
            .min(self.limits.time)
    }

    /// In the program's form.
    pub(crate) fn task(&self, games: &[Game], time: Duration) -> Task {
        Task::new(self.form, games, time)
    }

    /// Whether a run on one game printed this answer.
    pub(crate) fn is_answer_of(&self, outcome: &Outcome, answer: &str) -> bool {
        outcome.gives(&self.form.output([answer]), self.comparison)
    }

    /// Quick runs, each on the games of one input, up to and including the first at which to `stop`.
    pub(crate) fn try_each(
        &mut self,
        inputs: &[&[Game]],
        time: Duration,
        stop: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Error> {
        let tasks = inputs.iter().map(|games| self.task(games, time)).collect_vec();
        self.run(&tasks, Start::Quick, stop)
    }

    /// One run in a fresh process, with the whole time limit.
    pub(crate) fn run_fresh(&mut self, games: &[Game]) -> Result<Outcome, Error> {
        self.run_one(self.task(games, self.limits.time), Start::Fresh)
    }

    pub(crate) fn run_one(&mut self, task: Task, start: Start) -> Result<Outcome, Error> {
        Ok(self.run(&[task], start, |_| false)?.remove(0))
    }

    pub(crate) fn run(
        &mut self,
        tasks: &[Task],
        start: Start,
        stop: impl Fn(Verdict) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Error> {
        let start = if self.trusts_quick_runs { start } else { Start::Fresh };
        let Self { listener, comparison, .. } = *self;
        let jobs = tasks.iter().map(|task| task.job.clone()).collect_vec();
        let runs = self.runner.run(&jobs, start, &|place, run: &Run| {
            listener(Progress::Ran);
            tasks.get(place).is_none_or(|task| stop(Verdict::of(run, &task.expected, comparison)))
        })?;
        let outcomes = runs.into_iter().zip(tasks);
        let outcomes = outcomes.map(|(run, task)| Outcome::of(run, &task.expected, comparison));
        let outcomes = outcomes.take_while_inclusive(|it| !stop(it.verdict)).collect_vec();
        if outcomes.len() < tasks.len() && !outcomes.last().is_some_and(|it| stop(it.verdict)) {
            return Err(Error::Interrupted);
        }
        outcomes.iter().for_each(|outcome| self.note_times(outcome, start));
        Ok(outcomes)
    }

    pub(crate) fn counterexample(&self, games: &[Game], outcome: Outcome) -> Counterexample {
        outcome.into_counterexample(
            self.form.input(games),
            self.form.output(games.iter().map(|game| game.answer())),
        )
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
