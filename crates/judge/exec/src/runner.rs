//! The [`Runner`] for real processes.

use std::sync::Arc;
use std::time::Duration;

use gridsim_puzzle::Text;

use super::crew::Crew;
use super::probe::ProbeBuild;
use super::program::{PrepareError, Program};
use super::worker::Worker;
use super::{MIB, Options, Submission, words};
use crate::Error;
use crate::inquiry::{Clues, Ending, Job, Limits, Listing, Run, Runner, Start, Stop, Watched};
use crate::source::{Language, Source};

/// All that SW Expert Academy allows.
const EXAM_STACK: u64 = MIB;

pub(super) struct Pool<'a> {
    submission: &'a Submission,
    options: &'a Options,
    limits: Limits,
    crew: Crew,
    /// Until the program is first watched.
    probe_build: Option<ProbeBuild>,
    /// From then on.
    watchers: Result<Crew, Text>,
    /// What it printed, until there are two different outputs.
    outputs: Vec<String>,
}

impl<'a> Pool<'a> {
    pub(super) fn new(
        program: Program,
        probe_build: ProbeBuild,
        submission: &'a Submission,
        options: &'a Options,
    ) -> Result<Self, Error> {
        let limits = options.limits_or(program.recipe.limits);
        Ok(Self {
            submission,
            options,
            limits,
            crew: Crew::new(program, options, &limits)?,
            probe_build: Some(probe_build),
            watchers: Err(words::NO_PROBE),
            outputs: Vec::new(),
        })
    }

    /// The probe's log and its own data come on top of what the program needs.
    fn limits_with_probe(&self) -> Limits {
        let Limits { time, memory, output } = self.limits;
        Limits {
            time,
            memory: memory.saturating_add(64 * MIB),
            output: output.saturating_add(8 * MIB),
        }
    }

    /// What a build with the sanitizers says of a run on `input`, if such a build can be made.
    fn checks(&self, input: &str) -> Result<Vec<String>, Error> {
        let options = Options { sanitize: true, ..self.options.clone() };
        let program = match Program::prepare(self.submission, &options) {
            Ok(program) => Arc::new(program),
            Err(PrepareError::Other(Error::Interrupted)) => return Err(Error::Interrupted),
            Err(_) => return Ok(Vec::new()),
        };
        let run = Worker::new(&program)?.run(input, &program.recipe.limits, Start::Fresh)?;
        Ok(run.error_lines)
    }

    fn seems_to_ignore_its_input(&self) -> bool {
        let recipe = &self.crew.program.recipe;
        let has_answered = self.outputs.iter().any(|output| !output.is_empty());
        !recipe.redirects_files
            && (recipe.language.is_none() || has_answered)
            && self.outputs.len() < 2
            && !self.crew.workers.iter().any(|worker| worker.has_read_stdin)
    }
}

impl Runner for Pool<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: Stop) -> Result<Vec<Run>, Error> {
        let limits = self.limits;
        let runs = self.crew.run(jobs, stop, |worker, Job { input, time }| {
            worker.run(input, &Limits { time: *time, ..limits }, start)
        })?;
        for run in &runs {
            if self.outputs.len() < 2 && !self.outputs.contains(&run.stdout) {
                self.outputs.push(run.stdout.clone());
            }
        }
        Ok(runs)
    }

    fn prepare_to_watch(&mut self) {
        self.probe_build.iter_mut().for_each(ProbeBuild::begin);
    }

    fn watch(&mut self, jobs: &[(Job, String)], stop: Stop) -> Result<Watched, Error> {
        let limits = self.limits_with_probe();
        if let Some(build) = self.probe_build.take() {
            self.watchers = match build.finish(&self.options.interrupt)? {
                Ok(program) => Ok(Crew::new(program, self.options, &limits)?),
                Err(reason) => Err(reason),
            };
        }
        let watchers = match &mut self.watchers {
            Ok(watchers) => watchers,
            Err(reason) => return Ok(Watched::Unable(reason.clone())),
        };
        let runs = watchers.run(jobs, stop, |worker, (Job { input, time }, order)| {
            worker.run_probed(order, input, &Limits { time: *time, ..limits })
        })?;
        Ok(Watched::Runs(runs))
    }

    fn listing(&self) -> Option<Listing> {
        self.crew.program.recipe.messages.source.as_ref().map(Source::listing)
    }

    fn clues(&mut self, input: Option<&str>) -> Result<Clues, Error> {
        let recipe = &self.crew.program.recipe;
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
        let program = Arc::clone(&self.crew.program);
        let recipe = &program.recipe;
        let mut caveats = recipe.caveats.clone();
        // The sanitizers need a larger stack themselves.
        if recipe.language.is_some_and(Language::is_c_family) && !self.options.sanitize {
            // The slowest game is a matter of chance, so only the first, the largest, is tried.
            for job in heaviest.iter().take(1) {
                let run =
                    self.crew.workers[0].run_alone(&job.input, &self.limits, Some(EXAM_STACK))?;
                caveats
                    .extend(matches!(run.ending, Ending::Crashed(_)).then_some(words::LARGE_STACK));
            }
        }
        Ok(caveats)
    }

    fn contest_time(&self, time: Duration) -> Duration {
        self.crew.program.recipe.language.map_or(time, |language| language.contest_time(time))
    }
}
