//! The engine against the model. A lap takes 2(n² − 1) turns: 48 for n = 5, and 19,600 for n = 99.

use gridsim_testkit::agreement::{after_every_turn, at_every_length, at_the_end, on_aimed_games};
use gridsim_testkit::allocations::assert_no_turn_allocates;
use proptest::prelude::*;

use crate::HideAndSeek;
use crate::games::{cross_in_a_wood, scattered};

#[test]
fn small_crowded_boards() {
    after_every_turn::<HideAndSeek>(400, scattered(&[3, 5, 7, 9], 1..=100, 50..=100, 0..=100));
}

#[test]
fn sparse_boards_down_to_empty_ones() {
    after_every_turn::<HideAndSeek>(200, scattered(&[3, 5, 7, 11], 1..=100, 0..=15, 0..=30));
}

#[test]
fn several_laps_among_many_trees() {
    after_every_turn::<HideAndSeek>(40, scattered(&[5, 7, 9, 11], 500..=700, 80..=100, 85..=100));
}

#[test]
fn the_contests_limits() {
    after_every_turn::<HideAndSeek>(2, scattered(&[99], 100..=100, 100..=100, 0..=100));
}

/// The seeker comes near an edge only at the end of its way out.
#[test]
fn whole_laps_either_side_of_each_power_of_two() {
    after_every_turn::<HideAndSeek>(6, scattered(&[15, 17], 600..=700, 50..=100, 50..=100));
    at_the_end::<HideAndSeek>(6, scattered(&[31, 33], 2200..=2400, 20..=60, 50..=100));
    at_the_end::<HideAndSeek>(4, scattered(&[63, 65], 8500..=9000, 3..=8, 50..=100));
    for side in [&[127], &[129]] {
        at_the_end::<HideAndSeek>(1, scattered(side, 34_000..=35_000, 1..=1, 50..=100));
    }
}

/// Few turns reach only the middle of a large board, and an engine may leave the rest out.
#[test]
fn games_that_stop_at_any_distance_from_the_edge() {
    let sides = &[11, 13, 15, 17, 19, 21, 23, 25, 27];
    at_the_end::<HideAndSeek>(150, scattered(sides, 1..=300, 70..=100, 0..=100));
}

#[test]
fn boards_beyond_the_contests() {
    for side in [&[101], &[255], &[257], &[999]] {
        at_the_end::<HideAndSeek>(1, scattered(side, 300..=400, 4..=4, 0..=60));
    }
}

#[test]
fn the_longest_games() {
    at_the_end::<HideAndSeek>(3, scattered(&[3, 5, 9], 100_000..=100_000, 50..=100, 90..=100));
}

#[test]
fn heaps_of_runners_that_are_never_caught() {
    at_the_end::<HideAndSeek>(1, Just(cross_in_a_wood(99, 20_000)));
}

#[test]
fn every_number_of_turns() {
    at_every_length::<HideAndSeek>(20, scattered(&[3, 5, 7, 21], 200..=200, 50..=100, 60..=95));
}

#[test]
fn aimed_games() {
    on_aimed_games::<HideAndSeek>();
}

#[test]
fn no_turn_allocates() {
    assert_no_turn_allocates::<HideAndSeek>(50, scattered(&[3, 5, 9], 1..=400, 0..=100, 0..=100));
    assert_no_turn_allocates::<HideAndSeek>(2, scattered(&[99], 100..=100, 100..=100, 0..=100));
    assert_no_turn_allocates::<HideAndSeek>(1, scattered(&[999], 100_000..=100_000, 4..=4, 9..=9));
}
