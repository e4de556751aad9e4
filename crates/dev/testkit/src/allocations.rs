//! No turn of an engine allocates. The counter sees the calling thread alone, so other tests may
//! run meanwhile.

use std::hint::black_box;

use allocation_counter::measure;
use gridsim_puzzle::Simulation;
use proptest::prelude::*;

use crate::{Problem, for_all};

/// Counts through `step` and through `finish`, from the first turn on, of a new engine and its clone.
#[track_caller]
pub fn assert_no_turn_allocates<P: Problem>(cases: u32, games: impl Strategy<Value = P::Game>) {
    let control = measure(|| drop(black_box(Box::new(0))));
    assert_eq!(control.count_total, 1, "the counter must be able to count");

    for_all(cases, games, |game| {
        let new = [P::Engine::new(&game), P::Engine::new(&game)];
        for [mut stepped, mut finished] in [new.clone(), new] {
            assert_eq!(measure(|| while stepped.step() {}).count_total, 0, "step, in\n{game}");
            assert_eq!(measure(|| finished.finish()).count_total, 0, "finish, in\n{game}");
            assert!(stepped.turn() > 0 && finished.turn() > 0, "no turn was played of\n{game}");
        }
    });
}
