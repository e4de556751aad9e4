//! The engine against the model.

use gridsim_testkit::agreement::{after_every_turn, at_the_end, finished, on_aimed_games};
use gridsim_testkit::allocations::assert_no_turn_allocates;
use new_game_2::{Game, Model, Simulation};
use proptest::prelude::*;

use crate::NewGame2;
use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

fn ends_after(turn: u32, game: &Game) -> bool {
    finished::<Model>(game).answer().ending_turn.is_some_and(|ending| ending > turn)
}

#[test]
fn small_crowded_boards() {
    after_every_turn::<NewGame2>(500, CROWDED.games());
}

/// Stacks of five and six come only from such boards.
#[test]
fn full_boards() {
    let plan = Plan { side: 3..=4, pieces: 9..=15, blue: 0..=10, ..CROWDED };
    after_every_turn::<NewGame2>(1500, plan.games());
}

#[test]
fn too_few_pieces_to_end_down_to_a_single_cell() {
    after_every_turn::<NewGame2>(40, Plan { side: 1..=3, pieces: 1..=3, ..CROWDED }.games());
}

#[test]
fn mostly_blue_boards() {
    after_every_turn::<NewGame2>(50, Plan { blue: 40..=100, ..CROWDED }.games());
}

#[test]
fn the_contests_limits() {
    after_every_turn::<NewGame2>(40, CONTEST_LIMITS.games());
}

#[test]
fn either_side_of_the_largest_tuned_game() {
    for side in [13, 14, 15, 16] {
        for pieces in [14, 15, 16] {
            let plan = Plan { side: side..=side, pieces: pieces..=pieces, ..CONTEST_LIMITS };
            after_every_turn::<NewGame2>(3, plan.clone().games());
            at_the_end::<NewGame2>(25, plan.games());
        }
    }
}

#[test]
fn games_far_beyond_the_contests() {
    let plan = Plan { side: 17..=120, pieces: 1..=100, spread: 4..=120, ..CONTEST_LIMITS };
    at_the_end::<NewGame2>(15, plan.games());
}

/// Taking a state for one that has been seen would answer -1 here.
#[test]
fn games_that_end_late() {
    let plan = Plan { side: 3..=7, pieces: 4..=7, blue: 5..=25, spread: 7..=7 };
    at_the_end::<NewGame2>(200, plan.games().prop_filter("late", |game| ends_after(20, game)));
}

#[test]
fn many_games_of_contest_size() {
    let plan = Plan { side: 4..=12, pieces: 4..=10, ..CONTEST_LIMITS };
    at_the_end::<NewGame2>(1000, plan.games());
}

#[test]
fn aimed_games() {
    on_aimed_games::<NewGame2>();
}

#[test]
fn no_turn_allocates() {
    assert_no_turn_allocates::<NewGame2>(100, CROWDED.games());
    assert_no_turn_allocates::<NewGame2>(20, CONTEST_LIMITS.games());
    let largest_tuned = Plan { side: 14..=14, pieces: 15..=15, ..CONTEST_LIMITS };
    assert_no_turn_allocates::<NewGame2>(20, largest_tuned.games());
}

#[test]
fn no_turn_allocates_beyond_the_tuned_sizes() {
    assert_no_turn_allocates::<NewGame2>(200, Plan { pieces: 16..=36, ..CROWDED }.games());
    let plan = Plan { side: 15..=120, pieces: 1..=100, spread: 4..=120, ..CONTEST_LIMITS };
    assert_no_turn_allocates::<NewGame2>(10, plan.games());
}
