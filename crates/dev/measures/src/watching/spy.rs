//! A runner that keeps what the judge has asked of it.

use gridsim_exec::ProcessRunner;
use gridsim_runner::{Error, Job, Limits, Listing, Run, Runner, ShouldStop, Start, Watched};

#[derive(Default)]
pub(super) struct Seen {
    pub(super) inputs: Vec<String>,
    /// The last that had snapshots, which is of the shown game.
    pub(super) last_watched: Option<WatchedRun>,
}

pub(super) struct WatchedRun {
    pub(super) input: String,
    pub(super) order: String,
    pub(super) log: String,
}

pub(super) struct Spy<'a> {
    pub(super) runner: ProcessRunner,
    pub(super) seen: &'a mut Seen,
}

impl Runner for Spy<'_> {
    fn limits(&self) -> Limits {
        self.runner.limits()
    }

    fn listing(&self) -> Option<Listing> {
        self.runner.listing()
    }

    fn run(&mut self, jobs: &[Job], start: Start, stop: ShouldStop) -> Result<Vec<Run>, Error> {
        self.seen.inputs.extend(jobs.iter().map(|job| job.input.clone()));
        self.runner.run(jobs, start, stop)
    }

    fn watch(
        &mut self,
        jobs: &[(Job, String)],
        start: Start,
        stop: ShouldStop,
    ) -> Result<Watched, Error> {
        let watched = self.runner.watch(jobs, start, stop)?;
        if let (Watched::Runs(runs), [(job, order)]) = (&watched, jobs)
            && runs[0].log.starts_with("turn")
        {
            let (input, order, log) = (job.input.clone(), order.clone(), runs[0].log.clone());
            self.seen.last_watched = Some(WatchedRun { input, order, log });
        }
        Ok(watched)
    }
}
