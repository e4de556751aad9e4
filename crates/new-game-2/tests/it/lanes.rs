//! Batches in lanes against the model.

use std::cell::Cell;
use std::iter;
use std::ops::RangeInclusive;

use allocation_counter::measure;
use gridsim_testkit::agreement::finished;
use gridsim_testkit::fixtures::workloads;
use gridsim_testkit::for_all;
use gridsim_testkit::reading::read;
use itertools::Itertools;
use new_game_2::{Game, Lanes, Model, Puzzle, Simulation};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

const ENDS_AT_ONCE: &str = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1";

#[track_caller]
fn agree(cases: u32, lengths: RangeInclusive<usize>, games: impl Strategy<Value = Game>) {
    for_all(cases, vec(games, lengths), |games| {
        let expected = games.iter().map(|game| finished::<Model>(game).answer()).collect_vec();
        assert_eq!(Lanes::new(&games).collect_vec(), expected, "skipping cycles");
        assert_eq!(Lanes::every_turn(&games).collect_vec(), expected, "every turn");
        assert_eq!(Game::solve_many(games).collect_vec(), expected, "solve_many");
    });
}

/// It lasts 1,000 turns, and no state repeats.
fn longest_game() -> Game {
    let worst = workloads::<Game>().into_iter().find(|it| it.path.ends_with("new-game-2.worst.in"));
    read(worst.unwrap().input.as_bytes()).0.remove(0)
}

#[test]
fn small_crowded_boards() {
    agree(15, 0..=100, CROWDED.games());
}

#[test]
fn full_boards() {
    agree(10, 100..=200, Plan { side: 3..=4, pieces: 9..=15, blue: 0..=10, ..CROWDED }.games());
}

/// Taking a state for one that has been seen would answer -1 for those that end late.
#[test]
fn games_that_end_at_any_turn() {
    agree(
        4,
        250..=250,
        Plan { side: 3..=12, pieces: 4..=10, blue: 5..=25, spread: 12..=12 }.games(),
    );
}

#[test]
fn mixed_sizes_with_some_too_large_for_a_lane() {
    agree(6, 30..=100, Plan { side: 1..=16, pieces: 1..=17, ..CONTEST_LIMITS }.games());
}

#[test]
fn no_turn_allocates() {
    let allocations = |game: Game| {
        let games = vec![game; 32];
        measure(|| assert_eq!(Lanes::every_turn(&games).count(), 32)).count_total
    };
    let for_one_turn = allocations(ENDS_AT_ONCE.parse().unwrap());
    assert!(for_one_turn > 0, "the counter must be able to count");
    assert_eq!(allocations(longest_game()), for_one_turn);
}

#[test]
fn few_games_are_taken_while_a_long_one_holds_up_their_answers() {
    let (long, short) = (longest_game(), ENDS_AT_ONCE.parse().unwrap());
    let taken = Cell::new(0);
    let games = iter::once(&long).chain(iter::repeat(&short)).inspect(|_| taken.update(|n| n + 1));
    for (given, answer) in Lanes::new(games).take(20_000).enumerate() {
        assert_eq!(answer.ending_turn, (given > 0).then_some(1));
        assert!(taken.get() - given <= 4096, "{} taken for {given} answers", taken.get());
    }
}
