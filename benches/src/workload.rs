//! The workloads, and how games are timed on them.

use std::hint::black_box;
use std::iter::{Cycle, Take};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, slice};

use anyhow::{Context, Result, ensure};
use gridsim_puzzle::{Games, Puzzle, Simulation};
use itertools::Itertools;

/// A batch of games with their verified answers.
pub struct Workload<G> {
    /// Such as `new-game-2.worst`.
    pub name: String,
    /// The batch as a program gets it.
    pub text: String,
    /// Its games.
    pub games: Vec<G>,
    /// Each game's answer, without its `#t`.
    pub answers: Vec<String>,
}

/// A file of `benches/`.
pub fn file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The games of a workload, so many times over.
pub type Repeated<'a, G> = Take<Cycle<slice::Iter<'a, G>>>;

impl<G: Puzzle> Workload<G> {
    /// Reads this problem's workload of a `kind`, such as `worst`.
    pub fn load(kind: &str) -> Result<Self> {
        let name = format!("{}.{kind}", G::NAME);
        let read = |ending| {
            let path = file(&format!("workloads/{name}.{ending}"));
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
        };
        let text = read("in")?;
        let output = read("out")?;
        let games: Vec<G> = Games::new(text.as_bytes(), &name)?.try_collect()?;
        let answers = output.lines().filter_map(|line| Some(line.split_once(' ')?.1.to_owned()));
        let answers = answers.collect_vec();
        ensure!(answers.len() == games.len(), "{name} lacks an answer for each game");
        Ok(Self { name, text, games, answers })
    }

    /// Times `solve` from games that have been read to their answers, and then checks those.
    pub fn time_games<'a, Answers: Iterator<Item = G::Answer>>(
        &'a self,
        repeats: usize,
        solve: impl FnOnce(Repeated<'a, G>) -> Answers,
    ) -> Result<Duration> {
        let count = repeats * self.games.len();
        let mut answers = Vec::with_capacity(count);
        let start = Instant::now();
        answers.extend(solve(black_box(&self.games).iter().cycle().take(count)));
        let time = start.elapsed();
        let expected = self.answers.iter().cycle().take(count).cloned();
        ensure!(answers.iter().map(ToString::to_string).eq(expected), "{}: wrong", self.name);
        Ok(time)
    }

    /// Times the bare step loop, with each game's set-up left out, and checks the answers. Returns
    /// the time and the turns.
    pub fn time_steps<S: Simulation<Game = G>>(&self) -> Result<(Duration, u64)> {
        let mut time = Duration::ZERO;
        let mut turns = 0;
        for (game, expected) in self.games.iter().zip(&self.answers) {
            let mut simulation = S::new(game);
            let start = Instant::now();
            black_box(&mut simulation).finish();
            time += start.elapsed();
            turns += u64::from(simulation.turn());
            let answer = simulation.answer().to_string();
            ensure!(answer == *expected, "{}: got {answer}, not {expected}", self.name);
        }
        Ok((time, turns))
    }
}
