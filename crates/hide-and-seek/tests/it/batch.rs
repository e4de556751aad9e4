//! Batches against the model. Most are long enough for a table to be built.

use gridsim_testkit::batches::agree;
use hide_and_seek::Model;

use crate::games::scattered;

#[test]
fn small_boards_of_mixed_sizes() {
    agree::<Model>(6, 0..=400, scattered(&[3, 5, 7, 9], 1..=100, 0..=100, 0..=100));
}

#[test]
fn some_games_too_long_or_too_large_for_a_table() {
    agree::<Model>(2, 150..=150, scattered(&[5, 5, 7, 33], 97..=103, 50..=100, 80..=100));
}
