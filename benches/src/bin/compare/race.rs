//! The rounds on one workload.

use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use gridsim_benches::Workload;
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;
use new_game_2::Lanes;

use crate::programs::Programs;
use crate::samples::Samples;

pub(crate) const ROUNDS: usize = 11;
/// The batch is repeated until the baseline takes this long.
const BASELINE_TIME: Duration = Duration::from_millis(200);
/// For threads the batch is longer, so that ours takes about this long on one.
const LARGE_BATCH_TIME: Duration = Duration::from_millis(300);

/// Times a workload's games, so many times over, with every turn played.
type Player<G> = fn(&Workload<G>, usize) -> Result<Duration>;

#[derive(Default)]
pub(crate) struct Results {
    /// Microseconds for a whole game, played alone.
    pub(crate) game: Samples,
    /// The same in a batch, where that is played in another way.
    pub(crate) lanes: Samples,
    /// Milliseconds from start to exit.
    pub(crate) process: Samples,
    /// Ours on one thread, and on two.
    pub(crate) threads: Samples,
}

pub(crate) fn race<S: Simulation>(programs: &Programs, kind: &str) -> Result<Results> {
    race_with::<S>(programs, kind, None)
}

pub(crate) fn race_with_lanes(programs: &Programs, kind: &str) -> Result<Results> {
    let lanes: Player<_> = |workload, repeats| workload.time_games(repeats, Lanes::every_turn);
    race_with::<new_game_2::Engine>(programs, kind, Some(lanes))
}

fn race_with<S: Simulation>(
    programs: &Programs,
    kind: &str,
    lanes: Option<Player<S::Game>>,
) -> Result<Results> {
    let workload = Workload::<S::Game>::load(kind)?;
    // A thread of its own is pinned, and the programs that it starts inherit that.
    let pinned = || {
        let core = core_affinity::get_core_ids().and_then(|cores| cores.last().copied());
        if !core.is_some_and(core_affinity::set_for_current) {
            eprintln!("note: cannot pin a core here, so expect more noise");
        }
        on_one_core::<S>(programs, &workload, lanes)
    };
    let mut results = thread::scope(|scope| scope.spawn(pinned).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    if thread::available_parallelism()?.get() > 1 {
        results.threads = on_two_cores(programs, &workload)?;
    }
    Ok(results)
}

fn on_one_core<S: Simulation>(
    programs: &Programs,
    workload: &Workload<S::Game>,
    lanes: Option<Player<S::Game>>,
) -> Result<Results> {
    let baseline = programs.baseline(S::Game::NAME)?;
    let batch = programs.batch_lasting(workload, BASELINE_TIME, &baseline)?;
    let games = (batch.repeats * workload.games.len()) as f64;
    let for_a_game = |time: Duration| time.as_secs_f64() * 1e6 / games;
    let mut results = Results::default();
    for _ in 0..ROUNDS {
        let (theirs, notes) = batch.run(baseline())?;
        let (ours, _) = batch.run(programs.ours(S::Game::NAME, 1))?;
        results.process.add(theirs.as_secs_f64() * 1e3, ours.as_secs_f64() * 1e3);

        let theirs = baselines_game(&notes).context("the baseline did not report its time")?;
        let ours = workload.time_games(batch.repeats, |games| games.map(S::play))?;
        results.game.add(theirs, for_a_game(ours));
        if let Some(lanes) = lanes {
            results.lanes.add(theirs, for_a_game(lanes(workload, batch.repeats)?));
        }
    }
    Ok(results)
}

/// In microseconds, from what the baseline prints about itself.
fn baselines_game(notes: &str) -> Option<f64> {
    let (_, time) = notes.split_whitespace().tuples().find(|&(name, _)| name == "ns_per_game")?;
    Some(time.parse::<f64>().ok()? / 1e3)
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
