//! The rounds on one workload.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use gridsim_benches::Workload;
use gridsim_puzzle::{Puzzle, Simulation};

use crate::programs::Programs;
use crate::samples::Samples;

pub(crate) const ROUNDS: usize = 11;
/// The batch is repeated until the baseline takes this long.
const BASELINE_TIME: Duration = Duration::from_millis(200);
/// For threads the batch is longer, so that ours takes about this long on one.
const LARGE_BATCH_TIME: Duration = Duration::from_millis(300);

pub(crate) struct Results {
    /// Nanoseconds for each turn played.
    pub(crate) turn: Samples,
    /// Milliseconds from start to exit.
    pub(crate) process: Samples,
    /// Ours on one thread, and on two.
    pub(crate) threads: Option<Samples>,
}

pub(crate) fn race<S: Simulation>(programs: &Programs, kind: &str) -> Result<Results> {
    let workload = Workload::<S::Game>::load(kind)?;
    // A thread of its own is pinned, and the programs that it starts inherit that.
    let pinned = || {
        let core = core_affinity::get_core_ids().and_then(|cores| cores.last().copied());
        if !core.is_some_and(core_affinity::set_for_current) {
            eprintln!("note: cannot pin a core here, so expect more noise");
        }
        on_one_core::<S>(programs, &workload)
    };
    let (turn, process) = thread::scope(|scope| scope.spawn(pinned).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    let has_two = thread::available_parallelism()?.get() > 1;
    let threads = has_two.then(|| on_two_cores(programs, &workload)).transpose()?;
    Ok(Results { turn, process, threads })
}

fn on_one_core<S: Simulation>(
    programs: &Programs,
    workload: &Workload<S::Game>,
) -> Result<(Samples, Samples)> {
    let baseline = programs.baseline(S::Game::NAME)?;
    let batch = programs.batch_lasting(workload, BASELINE_TIME, &baseline)?;
    let mut turn = Samples::default();
    let mut process = Samples::default();
    for _ in 0..ROUNDS {
        let (theirs, notes) = batch.run(baseline())?;
        let (ours, _) = batch.run(programs.ours(S::Game::NAME, 1))?;
        process.add(theirs.as_secs_f64() * 1e3, ours.as_secs_f64() * 1e3);

        let their_turn = notes.split_whitespace().last().and_then(|it| it.parse().ok());
        let mut time = Duration::ZERO;
        let mut turns = 0;
        for _ in 0..batch.repeats {
            let played = workload.play::<S>()?;
            time += played.0;
            turns += played.1;
        }
        let our_turn = time.as_secs_f64() * 1e9 / turns as f64;
        turn.add(their_turn.context("the baseline did not report its time")?, our_turn);
    }
    Ok((turn, process))
}

fn on_two_cores<G: Puzzle>(programs: &Programs, workload: &Workload<G>) -> Result<Samples> {
    let batch = programs.batch_lasting(workload, LARGE_BATCH_TIME, || programs.ours(G::NAME, 1))?;
    let seconds = |threads| batch.run(programs.ours(G::NAME, threads)).map(|it| it.0.as_secs_f64());
    let mut samples = Samples::default();
    for _ in 0..ROUNDS {
        samples.add(seconds(1)?, seconds(2)?);
    }
    Ok(samples)
}
