//! Batches in lanes against the model.

use gridsim_testkit::batches::{agree, assert_few_answers_wait, assert_no_turn_allocates};
use gridsim_testkit::fixtures::workloads;
use gridsim_testkit::for_all;
use gridsim_testkit::reading::read;
use itertools::Itertools;
use new_game_2::{Game, Lanes, Model, Simulation};
use proptest::collection::vec;

use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

const ENDS_AT_ONCE: &str = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1";

/// It lasts 1,000 turns, and no state repeats.
fn longest_game() -> Game {
    let worst = workloads::<Game>().into_iter().find(|it| it.path.ends_with("new-game-2.worst.in"));
    read(worst.unwrap().input.as_bytes()).0.remove(0)
}

#[test]
fn small_crowded_boards() {
    agree::<Model>(15, 0..=100, CROWDED.games());
}

#[test]
fn full_boards() {
    agree::<Model>(
        10,
        100..=200,
        Plan { side: 3..=4, pieces: 9..=15, blue: 0..=10, ..CROWDED }.games(),
    );
}

/// Taking a state for one that has been seen would answer -1 for those that end late.
#[test]
fn games_that_end_at_any_turn() {
    agree::<Model>(
        4,
        250..=250,
        Plan { side: 3..=12, pieces: 4..=10, blue: 5..=25, spread: 12..=12 }.games(),
    );
}

#[test]
fn mixed_sizes_with_some_too_large_for_a_lane() {
    agree::<Model>(6, 30..=100, Plan { side: 1..=16, pieces: 1..=17, ..CONTEST_LIMITS }.games());
}

#[test]
fn lanes_give_the_same_answers() {
    for_all(5, vec(CROWDED.games(), 0..=100), |games| {
        let expected = games.iter().map(Model::play).collect_vec();
        assert_eq!(Lanes::new(&games).collect_vec(), expected);
        assert_eq!(Lanes::every_turn(&games).collect_vec(), expected);
    });
}

#[test]
fn no_turn_allocates() {
    assert_no_turn_allocates(&ENDS_AT_ONCE.parse().unwrap(), &longest_game());
}

#[test]
fn few_games_are_taken_while_a_long_one_holds_up_their_answers() {
    assert_few_answers_wait::<Model>(&ENDS_AT_ONCE.parse().unwrap(), &longest_game());
}
