//! Runs the program on many inputs at once, with results as if it had run them one by one.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use gridsim_puzzle::{Puzzle, Text};
use itertools::Itertools;

use crate::form::Form;
use crate::options::{Listener, Progress};
use crate::outcome::{Outcome, Verdict, same_tokens};
use crate::program::{Limits, Program, Worker};
use crate::{Error, Options};

/// More programs at once than this only slow each other down.
const MOST_WORKERS: usize = 64;

pub(crate) struct Harness<'a> {
    workers: Vec<Worker>,
    listener: Listener<'a>,
    pub(crate) form: Form,
    pub(crate) limits: Limits,
    /// The quickest run so far: about what it takes to start the program.
    start_up: Duration,
}

impl<'a> Harness<'a> {
    pub(crate) fn new(
        program: &Program,
        options: &Options,
        listener: Listener<'a>,
    ) -> Result<Self, Error> {
        let threads = options.threads.or_else(|| thread::available_parallelism().ok());
        let workers =
            (0..threads.map_or(1, NonZeroUsize::get).min(MOST_WORKERS)).map(|_| program.worker());
        let limits = options.limits_or(program.default_limits());
        Ok(Self {
            workers: workers.try_collect()?,
            listener,
            form: Form::Single,
            limits,
            start_up: Duration::MAX,
        })
    }

    pub(crate) fn begin(&self, stage: &Text, runs: usize) {
        (self.listener)(Progress::Stage(stage, runs));
    }

    /// A time limit for games no larger than the one that gave `failure`, so that a hang is cheap.
    pub(crate) fn short_time(&self, failure: &Outcome) -> Duration {
        let usual = match failure.verdict.is_runaway() {
            true if self.start_up == Duration::MAX => Duration::ZERO,
            true => self.start_up,
            false => failure.elapsed,
        };
        (self.limits.time / 16).max(usual * 5).min(self.limits.time)
    }

    /// Finds out by trying on small games whether the program takes the batch form.
    pub(crate) fn find_form<G: Puzzle>(&mut self, probes: &[G]) -> Result<(), Error> {
        for game in probes {
            // Given the wrong form, a program may well hang; this try is only a short cut.
            self.form = Form::Single;
            if !self.run_one(std::slice::from_ref(game), self.limits.time / 5)?.failed() {
                return Ok(());
            }
            self.form = Form::Batch;
            let outcome = self.run_one(std::slice::from_ref(game), self.limits.time)?;
            let answer = game.solve().to_string();
            // A bare 0 or -1 is also what a program prints when it has misread its input.
            let lacks_only_label =
                same_tokens(&outcome.got, &answer) && !["0", "-1"].contains(&&*answer);
            if !outcome.failed()
                || lacks_only_label
                || (outcome.got.contains('#') && self.reads_count(game)?)
            {
                return Ok(());
            }
            if outcome.verdict.is_runaway() {
                break;
            }
        }
        self.form = if self.stops_at_zero_games()? { Form::Batch } else { Form::Single };
        Ok(())
    }

    /// For a program that gets nothing right: one that needs a number, and is content with 0, takes
    /// that number for T.
    fn stops_at_zero_games(&mut self) -> Result<bool, Error> {
        let limits = Limits { time: self.limits.time / 2, ..self.limits };
        let mut ends_silently = |input: &str| {
            self.workers[0].run(input.as_bytes(), &limits).map(|run| !Outcome::of(run, "").failed())
        };
        Ok(ends_silently("0\n")? && !ends_silently("")?)
    }

    /// Tells a wrong batch program from one that takes a single game but prints `#1` before it.
    fn reads_count<G: Puzzle>(&mut self, game: &G) -> Result<bool, Error> {
        let outcome = self.run_one(&[game.clone(), game.clone()], self.limits.time / 5)?;
        Ok(outcome.got.matches('#').count() == 2
            || outcome.got.contains("#2")
            || (outcome.verdict != Verdict::WrongAnswer && outcome.got.contains("#1")))
    }

    pub(crate) fn run_one<G: Puzzle>(
        &mut self,
        games: &[G],
        time: Duration,
    ) -> Result<Outcome, Error> {
        Ok(self.run(&[games], time, |_| true)?.remove(0))
    }

    /// The outcomes in order, up to and including the first at which to `stop`. Each trial is the
    /// games of one input, and gets `time` for each of them.
    pub(crate) fn run<G: Puzzle>(
        &mut self,
        trials: &[&[G]],
        time: Duration,
        stop: impl Fn(&Outcome) -> bool + Sync,
    ) -> Result<Vec<Outcome>, Error> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(trials.len()));
        let (form, limits, listener) = (self.form, self.limits, self.listener);
        let work = |worker: &mut Worker| {
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let attempt = |index: usize| {
                let games = trials[index];
                let limits = Limits { time: time.saturating_mul(games.len() as u32), ..limits };
                let run = worker.run(form.input(games).as_bytes(), &limits);
                let outcome = run.map(|run| Outcome::of(run, &form.expected(games)));
                if outcome.as_ref().map_or(true, &stop) {
                    end.fetch_min(index + 1, Ordering::Relaxed);
                }
                listener(Progress::Ran);
                (index, outcome)
            };
            claims
                .take_while(|&index| index < end.load(Ordering::Relaxed))
                .map(attempt)
                .collect_vec()
        };
        let results = thread::scope(|scope| {
            let threads = self
                .workers
                .iter_mut()
                .take(trials.len())
                .map(|worker| scope.spawn(|| work(worker)));
            let finished = threads.collect_vec().into_iter().map(|thread| thread.join());
            finished
                .flat_map(|done| done.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect_vec()
        });
        let in_order =
            results.into_iter().sorted_by_key(|&(index, _)| index).take(end.into_inner());
        let outcomes: Vec<Outcome> = in_order.map(|(_, outcome)| outcome).try_collect()?;
        let passed = outcomes.iter().filter(|outcome| !outcome.failed());
        self.start_up = passed.map(|outcome| outcome.elapsed).fold(self.start_up, Duration::min);
        Ok(outcomes)
    }
}
