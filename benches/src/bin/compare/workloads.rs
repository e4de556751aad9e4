//! The rounds on each file of `workloads/`: whole games, the whole process, and two threads.

use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gridsim_benches::Workload;
use gridsim_benches::machine::on_one_core;
use gridsim_benches::programs::{Programs, Run};
use gridsim_benches::samples::{ROUNDS, Samples};
use gridsim_puzzle::{BatchSolver, Puzzle, Simulation};
use itertools::Itertools;

use crate::Race;

pub(crate) const HEADING: &str = "\
| Workload | Game, C++ (µs) | Game, ours (µs) | Whole game | Process, C++ (ms) | Process, ours (ms) \
| Whole process | Two threads |
|---|--:|--:|--:|--:|--:|--:|--:|";

/// A workload is repeated until the baseline takes this long.
const BASELINE_TIME: Duration = Duration::from_millis(200);
/// For threads the batch is longer, so that ours takes about this long on one.
const LARGE_BATCH_TIME: Duration = Duration::from_millis(300);

/// Whether a batch of these games is solved in a way of its own.
#[derive(Clone, Copy, PartialEq)]
enum Played {
    OneByOne,
    /// Then it is also repeated to [`BATCH_GAMES`] at least.
    AsBatch,
}

const BATCH_GAMES: usize = 3000;

pub(crate) fn all() -> Vec<Race> {
    use Played::{AsBatch, OneByOne};
    vec![
        of::<hide_and_seek::Engine>("worst", OneByOne),
        of::<hide_and_seek::Engine>("small", AsBatch),
        of::<hide_and_seek::Engine>("bounce", AsBatch),
        of::<hide_and_seek::Engine>("lap", OneByOne),
        of::<rudolph_rebellion::Engine>("worst", AsBatch),
        of::<rudolph_rebellion::Engine>("random", AsBatch),
        of::<new_game_2::Engine>("worst", AsBatch),
        of::<new_game_2::Engine>("random", AsBatch),
    ]
}

fn of<S: Simulation + 'static>(kind: &'static str, played: Played) -> Race {
    let run = Box::new(move |programs: &Programs| race::<S>(programs, kind, played));
    Race { name: format!("{}.{kind}", S::Game::NAME), run }
}

#[derive(Default)]
struct Results {
    /// Microseconds for a whole game, played alone.
    alone: Samples,
    /// The same in a batch.
    in_batch: Samples,
    /// Milliseconds from start to exit.
    process: Samples,
}

fn race<S: Simulation>(programs: &Programs, kind: &str, played: Played) -> Result<String> {
    let workload = Workload::<S::Game>::load(kind)?;
    let name = &workload.name;
    let measured = on_one_core(|| against_baseline::<S>(programs, &workload, played));
    let Results { alone, in_batch, process } = measured?;
    let threads = match thread::available_parallelism()?.get() {
        1 => "one core".to_owned(),
        _ => on_two_cores(programs, &workload)?.ratio(),
    };
    Ok(match played {
        Played::OneByOne => format!("| {name} | {alone} | {process} | {threads} |"),
        Played::AsBatch => format!(
            "| {name}, as a batch | {in_batch} | {process} | {threads} |\n\
             | {name}, one by one | {alone} | | | | |"
        ),
    })
}

fn against_baseline<S: Simulation>(
    programs: &Programs,
    workload: &Workload<S::Game>,
    played: Played,
) -> Result<Results> {
    let baseline = programs.baseline(S::Game::NAME)?;
    let fewest = if played == Played::AsBatch { BATCH_GAMES } else { 1 };
    let batch = Batch::lasting(programs, workload, fewest, BASELINE_TIME, &baseline)?;
    let games = (batch.repeats * workload.games.len()) as f64;
    let for_a_game = |time: Duration| time.as_secs_f64() * 1e6 / games;
    let mut results = Results::default();
    for _ in 0..ROUNDS {
        let theirs = batch.run(baseline())?;
        let ours = batch.run(programs.ours(S::Game::NAME, 1))?;
        results.process.add(theirs.time.as_secs_f64() * 1e3, ours.time.as_secs_f64() * 1e3);

        let theirs =
            baselines_game(&theirs.notes).context("the baseline did not report its time")?;
        if played == Played::AsBatch {
            let solve = |games| <S::Game as Puzzle>::Batch::every_turn().solve(games);
            results.in_batch.add(theirs, for_a_game(workload.time_games(batch.repeats, solve)?));
        }
        let ours = workload.time_games(batch.repeats, |games| games.map(S::play))?;
        results.alone.add(theirs, for_a_game(ours));
    }
    Ok(results)
}

/// In microseconds, from what the baseline prints about itself.
fn baselines_game(notes: &str) -> Option<f64> {
    let (_, time) = notes.split_whitespace().tuples().find(|&(name, _)| name == "ns_per_game")?;
    Some(time.parse::<f64>().ok()? / 1e3)
}

fn on_two_cores<G: Puzzle>(programs: &Programs, workload: &Workload<G>) -> Result<Samples> {
    let ours = |threads| programs.ours(G::NAME, threads);
    let batch = Batch::lasting(programs, workload, 1, LARGE_BATCH_TIME, || ours(1))?;
    let seconds = |threads| batch.run(ours(threads)).map(|run| run.time.as_secs_f64());
    let mut samples = Samples::default();
    for _ in 0..ROUNDS {
        samples.add(seconds(1)?, seconds(2)?);
    }
    Ok(samples)
}

/// A workload, repeated, in a file.
struct Batch<'a> {
    programs: &'a Programs,
    input: PathBuf,
    expected: String,
    repeats: usize,
}

impl<'a> Batch<'a> {
    /// It has the `fewest` games or more, and `program` takes `time` or more on it.
    fn lasting<G>(
        programs: &'a Programs,
        workload: &Workload<G>,
        fewest: usize,
        time: Duration,
        program: impl Fn() -> Command,
    ) -> Result<Self> {
        let mut repeats = fewest.div_ceil(workload.games.len());
        loop {
            let batch = Self::new(programs, workload, repeats)?;
            // A quarter to spare, since a later run may be faster than this one.
            let short_by = time.mul_f64(1.25).div_duration_f64(batch.run(program())?.time);
            if short_by <= 1.0 {
                return Ok(batch);
            }
            repeats = (repeats as f64 * short_by * 1.05).ceil() as usize;
        }
    }

    fn new<G>(programs: &'a Programs, workload: &Workload<G>, repeats: usize) -> Result<Self> {
        let (_, games) = workload.text.split_once('\n').context("a workload begins with T")?;
        let count = workload.games.len() * repeats;
        let input = programs.save("batch", &format!("{count}\n{}", games.repeat(repeats)))?;
        let answers = (1..=count).zip(workload.answers.iter().cycle());
        let expected = answers.map(|(number, answer)| format!("#{number} {answer}\n")).collect();
        Ok(Self { programs, input, expected, repeats })
    }

    /// Runs a program, and checks its answers.
    fn run(&self, program: Command) -> Result<Run> {
        let name = format!("{program:?}");
        let run = self.programs.run(program, &self.input)?;
        ensure!(run.answers.lines().eq(self.expected.lines()), "{name} gave wrong answers");
        Ok(run)
    }
}
