//! Batches in lanes against the model.

use gridsim_puzzle::judging::Judgeable;
use gridsim_testkit::batches::{agree, assert_few_answers_wait, assert_no_turn_allocates};
use gridsim_testkit::fixtures::workloads;
use gridsim_testkit::reading::read;
use proptest::prelude::*;
use rudolph_rebellion::{Game, Model};

use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

/// All 30 santas stay for 1,000 turns.
fn longest_game() -> Game {
    let mut workloads = workloads::<Game>().into_iter();
    let worst = workloads.find(|it| it.path.ends_with("rudolph-rebellion.worst.in"));
    read(worst.unwrap().input.as_bytes()).0.remove(0)
}

#[test]
fn small_crowded_boards() {
    agree::<Model>(8, 0..=400, CROWDED.games());
}

#[test]
fn the_contests_limits() {
    agree::<Model>(2, 70..=70, CONTEST_LIMITS.games());
}

/// A skipped cycle must be left at each of its turns.
#[test]
fn games_that_repeat_themselves_and_end_at_any_turn() {
    let plan = Plan { side: 8..=20, turns: 150..=1020, santas: 1..=8, ..CROWDED };
    agree::<Model>(2, 150..=150, plan.lasting_games());
}

/// The longest distances and flights, from corners, are nearest to overflowing a byte.
#[test]
fn either_side_of_each_limit_of_a_lane() {
    let widest = Plan { side: 59..=61, powers: 1..=62, spread: 2..=61, ..CROWDED };
    let strongest = Plan { powers: 56..=61, spread: 2..=6, ..widest.clone() };
    let fullest = Plan { side: 6..=9, santas: 29..=33, ..CROWDED };
    let longest = Plan { side: 12..=30, turns: 1015..=1025, santas: 1..=3, ..CROWDED };
    agree::<Model>(3, 300..=300, prop_oneof![widest.games(), strongest.games(), fullest.games()]);
    agree::<Model>(1, 100..=100, longest.lasting_games());
}

#[test]
fn no_turn_allocates() {
    let long = longest_game();
    assert_no_turn_allocates(&long.with_turn_count(1).unwrap(), &long);
}

#[test]
fn few_games_are_taken_while_a_long_one_holds_up_their_answers() {
    assert_few_answers_wait::<Model>(&"5 1 1 2 1\n1 1\n1 1 2".parse().unwrap(), &longest_game());
}
