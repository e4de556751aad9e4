//! The [`Runner`] for real processes.

use std::sync::Arc;
use std::time::Duration;

use gridsim_runner::{
    BuildError, Error, Job, Limits, Listing, Run, Runner, ShouldStop, Start, Text, ToolNotes,
    Watched,
};

use crate::limits::{CONTEST_STACK, MIB};
use crate::options::{Options, Submission};
use crate::prepare::{prepare, prepare_as, toolchain_of};
use crate::probe_build::ProbeBuild;
use crate::process::{Worker, WorkerPool, refused_write};
use crate::source::Source;
use crate::toolchain::Variant;
use crate::{caveats, words};

/// Runs a program in processes, several at once. Dropping it ends them, and removes their folders.
pub struct ProcessRunner {
    submission: Submission,
    options: Options,
    limits: Limits,
    pool: WorkerPool,
    /// Until the program is first watched.
    probe_build: Option<ProbeBuild>,
    /// From then on.
    probed_pool: Result<WorkerPool, Text>,
    /// What it printed, until there are two different outputs.
    outputs: Vec<String>,
    /// What it said of the first write that was refused.
    refused_write: Option<String>,
}

impl ProcessRunner {
    /// Compiles a source, or finds a command. Where a build with a probe takes long, that begins too.
    pub fn build(submission: &Submission, options: &Options) -> Result<Self, BuildError> {
        let probe_build = ProbeBuild::new(submission, options);
        let program = prepare(submission, options)?;
        let limits = options.limits_or(program.launch.limits);
        Ok(Self {
            submission: submission.clone(),
            options: options.clone(),
            limits,
            pool: WorkerPool::new(program, options, &limits)?,
            probe_build: Some(probe_build),
            probed_pool: Err(words::NO_PROBE),
            outputs: Vec::new(),
            refused_write: None,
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

    /// What a build with the sanitizers says of the first of the `inputs` on which it finds anything.
    /// That is nothing if no such build can be made, or if every run has had those checks.
    fn checks<'a>(&self, inputs: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>, Error> {
        if self.options.sanitize
            || !toolchain_of(&self.submission).is_some_and(|it| it.can_sanitize)
        {
            return Ok(Vec::new());
        }
        let program = match prepare_as(Variant::Sanitized, &self.submission, &self.options) {
            Ok(program) => Arc::new(program),
            Err(BuildError::Other(Error::Interrupted)) => return Err(Error::Interrupted),
            Err(_) => return Ok(Vec::new()),
        };
        let mut worker = Worker::new(&program)?;
        for input in inputs {
            let run = worker.run_alone(input, &program.launch.limits, Some(CONTEST_STACK))?;
            if !run.error_lines.is_empty() {
                return Ok(run.error_lines);
            }
        }
        Ok(Vec::new())
    }

    fn advice(&self) -> Option<Text> {
        let ignores_its_input =
            self.outputs.len() < 2 && !self.pool.workers.iter().any(|worker| worker.has_read_stdin);
        match self.submission {
            Submission::Command(_) => ignores_its_input.then_some(words::INPUT_UNREAD),
            Submission::Source(_) => self.refused_write.as_deref().map(words::write_refused),
        }
    }
}

impl Runner for ProcessRunner {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: ShouldStop) -> Result<Vec<Run>, Error> {
        let limits = self.limits;
        let runs = self.pool.run(jobs, stop, |worker, Job { input, time }| {
            worker.run(input, &Limits { time: *time, ..limits }, start)
        })?;
        for run in &runs {
            if self.outputs.len() < 2 && !self.outputs.contains(&run.stdout) {
                self.outputs.push(run.stdout.clone());
            }
            if self.refused_write.is_none() {
                self.refused_write = refused_write(&run.stderr).map(str::to_owned);
            }
        }
        Ok(runs)
    }

    fn prepare_to_watch(&mut self) {
        self.probe_build.iter_mut().for_each(ProbeBuild::begin);
    }

    fn watch(
        &mut self,
        jobs: &[(Job, String)],
        start: Start,
        stop: ShouldStop,
    ) -> Result<Watched, Error> {
        let limits = self.limits_with_probe();
        if let Some(build) = self.probe_build.take() {
            self.probed_pool = match build.finish(&self.options.interrupt)? {
                Ok(program) => Ok(WorkerPool::new(program, &self.options, &limits)?),
                Err(reason) => Err(reason),
            };
        }
        let probed_pool = match &mut self.probed_pool {
            Ok(probed_pool) => probed_pool,
            Err(reason) => return Ok(Watched::Unable(reason.clone())),
        };
        let runs = probed_pool.run(jobs, stop, |worker, (Job { input, time }, order)| {
            worker.run_probed(order, input, &Limits { time: *time, ..limits }, start)
        })?;
        Ok(Watched::Runs(runs))
    }

    fn listing(&self) -> Option<Listing> {
        self.pool.program.launch.messages.source.as_ref().map(Source::listing)
    }

    fn tool_notes(&mut self, input: Option<&str>) -> Result<ToolNotes, Error> {
        Ok(ToolNotes {
            warnings: self.pool.program.launch.warnings.clone(),
            checks: input.map(|input| self.checks([input])).transpose()?.unwrap_or_default(),
            advice: self.advice(),
        })
    }

    fn caveats(&mut self, heaviest: &[Job], smallest: &[Job]) -> Result<Vec<Text>, Error> {
        let WorkerPool { program, workers } = &mut self.pool;
        let mut found = program.launch.caveats.clone();
        found.extend(caveats::of_stricter_builds(program)?);
        // The slowest game is a matter of chance, so only the first, the largest, is tried.
        if let Some(job) = heaviest.first().filter(|_| program.launch.stays_in_its_folder) {
            if !program.launch.files.asks_outside {
                found.extend(caveats::of_files(&mut workers[0], job, &self.limits)?);
            }
            if let Some(stack) = program.launch.exam_stack {
                found.extend(caveats::of_stack(&mut workers[0], job, &self.limits, stack)?);
            }
            found.extend(self.advice());
        }
        let checks = self.checks(smallest.iter().chain(heaviest).map(|job| job.input.as_str()))?;
        found.extend((!checks.is_empty()).then(|| words::fails_checks(&checks)));
        Ok(found)
    }

    fn contest_time(&self, time: Duration) -> Duration {
        toolchain_of(&self.submission).map_or(time, |it| it.language.contest_time(time))
    }
}
