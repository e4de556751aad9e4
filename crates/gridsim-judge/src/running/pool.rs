//! The [`Runner`] for real processes: several workers at once, with results as if one had done all.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use gridsim_puzzle::Text;
use itertools::Itertools;

use super::language::Language;
use super::program::{PrepareError, Program};
use super::worker::Worker;
use super::{MIB, Options, Submission, words};
use crate::Error;
use crate::inquiry::{Clues, Ending, Job, Limits, Run, Runner, Start, Stop};

/// More programs at once than this only slow each other down. A host takes far more memory.
const MOST_WORKERS: usize = 64;
const MOST_HOSTS: usize = 6;
/// All that SW Expert Academy allows.
const EXAM_STACK: u64 = MIB;

pub(super) struct Pool<'a> {
    program: &'a Program,
    submission: &'a Submission,
    options: &'a Options,
    limits: Limits,
    workers: Vec<Worker<'a>>,
    /// What it printed, until there are two different outputs.
    outputs: Vec<String>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(
        program: &'a Program,
        submission: &'a Submission,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let limits = options.limits_or(program.recipe.limits);
        let threads = options.threads.or_else(|| thread::available_parallelism().ok());
        let most = if program.recipe.host_arguments.is_some() { MOST_HOSTS } else { MOST_WORKERS };
        let count = threads.map_or(1, NonZeroUsize::get).min(most);
        let mut workers: Vec<_> = (0..count).map(|_| Worker::new(program)).try_collect()?;
        workers.iter_mut().for_each(|worker| worker.warm_up(&limits));
        Ok(Self { program, submission, options, limits, workers, outputs: Vec::new() })
    }

    /// What a build with the sanitizers says of a run on `input`, if such a build can be made.
    fn checks(&self, input: &str) -> Result<Vec<String>, Error> {
        let options = Options { sanitize: true, ..self.options.clone() };
        let program = match Program::prepare(self.submission, &options) {
            Ok(program) => program,
            Err(PrepareError::Other(Error::Interrupted)) => return Err(Error::Interrupted),
            Err(_) => return Ok(Vec::new()),
        };
        let run = Worker::new(&program)?.run(input, &program.recipe.limits, Start::Fresh)?;
        Ok(run.error_lines)
    }

    fn seems_to_ignore_its_input(&self) -> bool {
        let recipe = &self.program.recipe;
        let has_answered = self.outputs.iter().any(|output| !output.is_empty());
        !recipe.redirects_files
            && (recipe.language.is_none() || has_answered)
            && self.outputs.len() < 2
            && !self.workers.iter().any(|worker| worker.has_read_stdin)
    }
}

impl Runner for Pool<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: Stop) -> Result<Vec<Run>, Error> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(jobs.len());
        let limits = self.limits;
        let work = |worker: &mut Worker| {
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let attempt = |place: usize| {
                let Job { input, time } = &jobs[place];
                let run = worker.run(input, &Limits { time: *time, ..limits }, start);
                if run.as_ref().map_or(true, |run| stop(place, run)) {
                    end.fetch_min(place + 1, Ordering::Relaxed);
                }
                (place, run)
            };
            claims
                .take_while(|&place| place < end.load(Ordering::Relaxed))
                .map(attempt)
                .collect_vec()
        };
        let results = thread::scope(|scope| {
            let mut workers = self.workers.iter_mut().take(jobs.len());
            let first = workers.next();
            let others = workers.map(|worker| scope.spawn(|| work(worker))).collect_vec();
            let mut results = first.map(work).unwrap_or_default();
            for other in others {
                results.extend(other.join().unwrap_or_else(|it| std::panic::resume_unwind(it)));
            }
            results
        });
        let in_order =
            results.into_iter().sorted_by_key(|&(place, _)| place).take(end.into_inner());
        let runs: Vec<Run> = in_order.map(|(_, run)| run).try_collect()?;
        for run in &runs {
            if self.outputs.len() < 2 && !self.outputs.contains(&run.stdout) {
                self.outputs.push(run.stdout.clone());
            }
        }
        Ok(runs)
    }

    fn clues(&mut self, input: Option<&str>) -> Result<Clues, Error> {
        let recipe = &self.program.recipe;
        let can_check =
            recipe.language.is_some_and(Language::is_c_family) && !self.options.sanitize;
        let checks = input.filter(|_| can_check).map(|input| self.checks(input)).transpose()?;
        Ok(Clues {
            warnings: recipe.warnings.clone(),
            checks: checks.unwrap_or_default(),
            advice: self.seems_to_ignore_its_input().then_some(words::INPUT_UNREAD),
        })
    }

    fn caveats(&mut self, heaviest: &[Job]) -> Result<Vec<Text>, Error> {
        let recipe = &self.program.recipe;
        let mut caveats = recipe.caveats.clone();
        // The sanitizers need a larger stack themselves.
        if recipe.language.is_some_and(Language::is_c_family) && !self.options.sanitize {
            // The slowest game is a matter of chance, so only the first, the largest, is tried.
            for job in heaviest.iter().take(1) {
                let run = self.workers[0].run_alone(&job.input, &self.limits, Some(EXAM_STACK))?;
                caveats
                    .extend(matches!(run.ending, Ending::Crashed(_)).then_some(words::LARGE_STACK));
            }
        }
        Ok(caveats)
    }

    fn contest_time(&self, time: Duration) -> Duration {
        self.program.recipe.language.map_or(time, |language| language.contest_time(time))
    }
}
