//! The engine against the model.

use grid_core::Pos;
use gridsim_testkit::agreement::{after_every_turn, at_every_length, at_the_end, on_aimed_games};
use gridsim_testkit::allocations::assert_no_turn_allocates;
use proptest::prelude::*;
use proptest::sample::select;
use rudolph_rebellion::{Game, Powers};

use crate::Rudolph;
use crate::games::{CONTEST_LIMITS, CROWDED, Plan};

#[test]
fn small_crowded_boards() {
    after_every_turn::<Rudolph>(3000, CROWDED.games());
}

#[test]
fn long_chains_from_short_flights() {
    let plan = Plan { side: 6..=16, santas: 20..=32, powers: 1..=2, spread: 5..=7, ..CROWDED };
    after_every_turn::<Rudolph>(600, plan.games());
}

#[test]
fn the_contests_limits() {
    after_every_turn::<Rudolph>(60, CONTEST_LIMITS.games());
    after_every_turn::<Rudolph>(60, Plan { powers: 1..=50, ..CONTEST_LIMITS }.games());
}

#[test]
fn either_side_of_the_largest_tuned_game() {
    for side in [59, 60, 61, 62] {
        for santas in [31, 32, 33] {
            let side = side..=side;
            let santas = santas..=santas;
            let plan = Plan { side, santas, turns: 100..=200, ..CONTEST_LIMITS };
            after_every_turn::<Rudolph>(12, plan.games());
        }
    }
}

/// The greatest distances, with ties between them, are where narrow integers overflow.
#[test]
fn all_in_the_corners() {
    let games = (select(&[50, 60, 61]), 1..=70_u32, 1..=70_u32).prop_flat_map(|(side, c, d)| {
        let lines = [0, 1, side - 2, side - 1];
        let corners = lines.map(|row| lines.map(|col| Pos::new(row, col))).concat();
        (Just(corners).prop_shuffle(), 1..=5_u32).prop_map(move |(cells, santas)| {
            let powers = Powers { rudolph: c, santa: d };
            let santas = (1..=santas).zip(&cells[1..]);
            Game::new(side as u32, 80, powers, cells[0], santas.map(|(id, &pos)| (id, pos)))
                .unwrap()
        })
    });
    after_every_turn::<Rudolph>(300, games);
}

/// A flight of 120 or 240 cells must not wrap round onto the board.
#[test]
fn powers_far_greater_than_the_side() {
    let plan = Plan { side: 2..=60, powers: 1..=500, spread: 3..=8, ..CROWDED };
    after_every_turn::<Rudolph>(1000, plan.games());
}

#[test]
fn games_far_beyond_the_contests() {
    let plan = Plan { side: 66..=500, turns: 50..=100, santas: 1..=300, ..CONTEST_LIMITS };
    after_every_turn::<Rudolph>(10, plan.games());
}

#[test]
fn games_that_repeat_themselves() {
    let plan = Plan { side: 5..=40, turns: 150..=1000, santas: 1..=32, ..CONTEST_LIMITS };
    at_the_end::<Rudolph>(300, Plan { powers: 1..=5, ..plan }.lasting_games());
}

#[test]
fn every_number_of_turns() {
    let plan = Plan { side: 5..=50, turns: 300..=300, santas: 1..=32, ..CONTEST_LIMITS };
    at_every_length::<Rudolph>(30, Plan { powers: 1..=6, ..plan }.lasting_games());
}

/// Turns and scores pass 65,535 here.
#[test]
fn the_longest_games() {
    let plan = Plan { side: 20..=60, turns: 99_990..=100_000, santas: 2..=32, ..CONTEST_LIMITS };
    at_the_end::<Rudolph>(4, plan.lasting_games());
}

#[test]
fn aimed_games() {
    on_aimed_games::<Rudolph>();
}

#[test]
fn no_turn_allocates() {
    assert_no_turn_allocates::<Rudolph>(100, CROWDED.games());
    assert_no_turn_allocates::<Rudolph>(20, CONTEST_LIMITS.games());
}

#[test]
fn no_turn_allocates_beyond_the_tuned_sizes() {
    let plan = Plan { side: 61..=500, turns: 100..=100, santas: 33..=300, ..CONTEST_LIMITS };
    assert_no_turn_allocates::<Rudolph>(10, plan.games());
}
