//! The repository's games against their answers, which independent solvers gave.

use std::fs;
use std::path::{Path, PathBuf};

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;

use crate::Problem;
use crate::agreement::finished;
use crate::reading::{read, solve};

/// A `NAME.in` and the `NAME.out` beside it.
pub struct Fixture {
    /// Of the input.
    pub path: PathBuf,
    /// One game or a batch.
    pub input: String,
    /// What the contest wants for it.
    pub output: String,
}

impl Fixture {
    fn load(path: PathBuf) -> Self {
        let text = |path: &Path| {
            fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        };
        Self { input: text(&path), output: text(&path.with_extension("out")), path }
    }
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// One small game.
pub fn sample<G: Puzzle>() -> Fixture {
    Fixture::load(repository().join("fixtures").join(G::NAME).join("dense-1.in"))
}

/// All the problem's single games.
pub fn fixtures<G: Puzzle>() -> Vec<Fixture> {
    inputs_in(&repository().join("fixtures").join(G::NAME), "")
}

/// All the problem's benchmark batches.
pub fn workloads<G: Puzzle>() -> Vec<Fixture> {
    inputs_in(&repository().join("benches/workloads"), G::NAME)
}

fn inputs_in(folder: &Path, prefix: &str) -> Vec<Fixture> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let inputs = names
        .filter_map(|name| name.into_string().ok())
        .filter(|name| name.starts_with(prefix) && name.ends_with(".in"));
    let found = inputs.sorted().map(|name| Fixture::load(folder.join(name))).collect_vec();
    assert!(!found.is_empty(), "no {prefix}*.in in {}", folder.display());
    found
}

fn assert_solved<G: Puzzle>(fixtures: Vec<Fixture>) {
    for Fixture { path, input, output } in fixtures {
        assert_eq!(solve::<G>(input.as_bytes(), 2), (output, None), "{}", path.display());
    }
}

/// Byte for byte.
pub fn every_fixture_gives_its_answer<P: Problem>() {
    assert_solved::<P::Game>(fixtures::<P::Game>());
}

/// Byte for byte.
pub fn every_workload_gives_its_answers<P: Problem>() {
    assert_solved::<P::Game>(workloads::<P::Game>());
}

/// `solve` runs the engine, so the model needs a check of its own.
pub fn the_model_gives_them_too<P: Problem>() {
    for Fixture { path, input, output } in all::<P::Game>() {
        let (games, _) = read::<P::Game>(input.as_bytes());
        let answers = games.iter().map(|game| finished::<P::Model>(game).answer().to_string());
        let expected = output.lines().map(|line| match line.strip_prefix('#') {
            Some(numbered) => numbered.split_once(' ').unwrap().1,
            None => line,
        });
        assert_eq!(answers.collect_vec(), expected.collect_vec(), "{}", path.display());
    }
}

/// They are what a contest could ask, but that a seeker's whole lap takes more turns.
pub fn all_are_within_the_contests_limits<P: Problem>() {
    for Fixture { path, input, .. } in all::<P::Game>() {
        let (mut games, error) = read::<P::Game>(input.as_bytes());
        if path.ends_with("hide-and-seek.lap.in") {
            games = games.iter().map(|game| game.with_turn_count(100).unwrap()).collect();
        }
        let breaches = games.iter().flat_map(Puzzle::contest_breaches).collect_vec();
        assert_eq!((breaches, error), (vec![], None), "{}", path.display());
    }
}

fn all<G: Puzzle>() -> impl Iterator<Item = Fixture> {
    fixtures::<G>().into_iter().chain(workloads::<G>())
}
