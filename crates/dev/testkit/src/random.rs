//! Chance with a fixed seed, so that a failure comes back on every run and every machine.

use grid_core::{Bounds, Pos};
use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{SizeRange, subsequence};
use proptest::test_runner::{RngSeed, TestRunner};

const SEED: u64 = 17837;

/// Runs `test` on `cases` values, and shrinks one that it panics on.
///
/// For a deeper search, `GRIDSIM_TEST_DEPTH=100` runs a hundred times as many.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let depth = std::env::var("GRIDSIM_TEST_DEPTH")
        .map_or(1, |depth| depth.parse().expect("GRIDSIM_TEST_DEPTH is a whole number"));
    let mut runner = TestRunner::new(ProptestConfig {
        cases: cases * depth,
        rng_seed: RngSeed::Fixed(SEED),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        max_shrink_time: 5000,
        ..ProptestConfig::default()
    });
    let outcome = runner.run(&values, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

/// The judge's kinds of game, each with its profile's name. In a round every profile gives its
/// share, so that the costly ones are few.
pub fn aimed_games<G: Judgeable>(rounds: u64) -> impl Iterator<Item = (&'static str, G)> {
    (0..rounds).flat_map(|round| {
        G::PROFILES.iter().zip(0..).flat_map(move |(profile, stream)| {
            let mut dice = Dice::new(SEED + round, stream);
            (0..profile.share).map(move |_| (profile.name, (profile.generate)(&mut dice)))
        })
    })
}

/// Cells of `area`, in any order.
pub fn distinct_cells(area: Bounds, count: impl Into<SizeRange>) -> BoxedStrategy<Vec<Pos>> {
    subsequence(area.positions().collect_vec(), count).prop_shuffle().boxed()
}

/// A square within a square board, to crowd the actors of a large one. It is often at an edge or in
/// a corner, where packed coordinates overflow.
pub fn patch_of(board_side: u16, side: u16) -> impl Strategy<Value = Bounds> {
    let side = side.min(board_side);
    let last = i32::from(board_side - side);
    let start = prop_oneof![Just(0), Just(last), 0..=last];
    (start.clone(), start)
        .prop_map(move |(row, col)| Bounds::square(side).at(Pos::new(row, col)).unwrap())
}
