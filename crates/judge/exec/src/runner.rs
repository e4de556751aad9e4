//! The [`Runner`] for real processes.

use std::sync::Arc;
use std::time::Duration;

use gridsim_runner::{
    BuildError, Ending, Error, Job, Limits, Listing, Run, Runner, ShouldStop, Start, Text,
    ToolNotes, Watched,
};

use crate::limits::MIB;
use crate::options::{Options, Submission};
use crate::prepare::{prepare, prepare_as, toolchain_of};
use crate::probe_build::ProbeBuild;
use crate::process::{Worker, WorkerPool};
use crate::source::Source;
use crate::toolchain::Variant;
use crate::words;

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
        let program = match prepare_as(Variant::Sanitized, &self.submission, &self.options) {
            Ok(program) => Arc::new(program),
            Err(BuildError::Other(Error::Interrupted)) => return Err(Error::Interrupted),
            Err(_) => return Ok(Vec::new()),
        };
        let run = Worker::new(&program)?.run(input, &program.launch.limits, Start::Fresh)?;
        Ok(run.error_lines)
    }

    fn seems_to_ignore_its_input(&self) -> bool {
        let launch = &self.pool.program.launch;
        let has_answered = self.outputs.iter().any(|output| !output.is_empty());
        !launch.redirects_files
            && (matches!(self.submission, Submission::Command(_)) || has_answered)
            && self.outputs.len() < 2
            && !self.pool.workers.iter().any(|worker| worker.has_read_stdin)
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
        }
        Ok(runs)
    }

    fn prepare_to_watch(&mut self) {
        self.probe_build.iter_mut().for_each(ProbeBuild::begin);
    }

    fn watch(&mut self, jobs: &[(Job, String)], stop: ShouldStop) -> Result<Watched, Error> {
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
            worker.run_probed(order, input, &Limits { time: *time, ..limits })
        })?;
        Ok(Watched::Runs(runs))
    }

    fn listing(&self) -> Option<Listing> {
        self.pool.program.launch.messages.source.as_ref().map(Source::listing)
    }

    fn tool_notes(&mut self, input: Option<&str>) -> Result<ToolNotes, Error> {
        let launch = &self.pool.program.launch;
        let can_check = toolchain_of(&self.submission).is_some_and(|it| it.can_sanitize)
            && !self.options.sanitize;
        let checks = input.filter(|_| can_check).map(|input| self.checks(input)).transpose()?;
        Ok(ToolNotes {
            warnings: launch.warnings.clone(),
            checks: checks.unwrap_or_default(),
            advice: self.seems_to_ignore_its_input().then_some(words::INPUT_UNREAD),
        })
    }

    fn caveats(&mut self, heaviest: &[Job]) -> Result<Vec<Text>, Error> {
        let launch = &self.pool.program.launch;
        let mut caveats = launch.caveats.clone();
        // The slowest game is a matter of chance, so only the first, the largest, is tried.
        if let (Some(stack), Some(job)) = (launch.exam_stack, heaviest.first()) {
            let run = self.pool.workers[0].run_alone(&job.input, &self.limits, Some(stack))?;
            caveats.extend(matches!(run.ending, Ending::Crashed(_)).then_some(words::LARGE_STACK));
        }
        Ok(caveats)
    }

    fn contest_time(&self, time: Duration) -> Duration {
        toolchain_of(&self.submission).map_or(time, |it| it.language.contest_time(time))
    }
}
