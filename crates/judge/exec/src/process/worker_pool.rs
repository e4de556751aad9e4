//! Several workers on one program at once, with results as if one had done all.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use gridsim_runner::{Error, Limits, Run, ShouldStop};
use itertools::Itertools;

use super::program::Program;
use super::worker::Worker;
use crate::options::Options;

/// More programs at once than this only slow each other down. A host takes far more memory.
const MOST_WORKERS: usize = 64;
const MOST_HOSTS: usize = 6;

pub(crate) struct WorkerPool {
    pub(crate) workers: Vec<Worker>,
    pub(crate) program: Arc<Program>,
}

impl WorkerPool {
    pub(crate) fn new(program: Program, options: &Options, limits: &Limits) -> Result<Self, Error> {
        let most = if program.launch.host_arguments.is_some() { MOST_HOSTS } else { MOST_WORKERS };
        let program = Arc::new(program);
        let count = options.threads().get().min(most);
        let mut workers: Vec<_> = (0..count).map(|_| Worker::new(&program)).try_collect()?;
        workers.iter_mut().for_each(|worker| worker.warm_up(limits));
        Ok(Self { workers, program })
    }

    /// As [`Runner::run`](gridsim_runner::Runner::run).
    pub(crate) fn run<J: Sync>(
        &mut self,
        jobs: &[J],
        stop: ShouldStop,
        run_one: impl Fn(&mut Worker, &J) -> Result<Run, Error> + Sync,
    ) -> Result<Vec<Run>, Error> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(jobs.len());
        let work = |worker: &mut Worker| {
            let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let attempt = |place: usize| {
                let run = run_one(worker, &jobs[place]);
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
        in_order.map(|(_, run)| run).collect()
    }
}
