//! Laws that hold for every shape, and agreement with plain, slow ways of doing the same.

mod geometry;
mod grid;
mod integers;
mod least_cost;
mod lines;
mod paths;
mod regions;
mod search;
mod sets;
mod storage;
mod symmetry;

use std::fmt::Debug;
use std::ops::Range;

use grid_core::{Bounds, Dir4, Grid, Offset, Pos, Turn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The same cases in every run, unless `PROPTEST_RNG_SEED` asks for others.
fn seeded() -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Near the origin, so that it often meets [`bounds`].
fn pos() -> impl Strategy<Value = Pos> {
    (-5..10, -5..10).prop_map(|(row, col)| Pos::new(row, col))
}

/// Small, at the limits of `i32`, or anything between.
fn coordinate() -> impl Strategy<Value = i32> {
    prop_oneof![4 => -5..10, 1 => select(vec![i32::MIN, i32::MAX]), 1 => any::<i32>()]
}

fn any_pos() -> impl Strategy<Value = Pos> {
    (coordinate(), coordinate()).prop_map(|(row, col)| Pos::new(row, col))
}

fn any_offset() -> impl Strategy<Value = Offset> {
    any_pos().prop_map(|pos| pos - Pos::ORIGIN)
}

fn bounds_with_sides(sides: Range<u16>) -> impl Strategy<Value = Bounds> {
    let corner = (-3..3, -3..3).prop_map(|(row, col)| Pos::new(row, col));
    (sides.clone(), sides, prop_oneof![Just(Pos::ORIGIN), corner])
        .prop_map(|(rows, cols, corner)| Bounds::new(rows, cols).at(corner).unwrap())
}

/// Empty and one-row bounds included, and half not at the origin.
fn bounds() -> impl Strategy<Value = Bounds> {
    bounds_with_sides(0..10)
}

fn grid_of<T: Debug>(
    bounds: impl Strategy<Value = Bounds>,
    cell: impl Strategy<Value = T> + Clone,
) -> impl Strategy<Value = Grid<T>> {
    bounds.prop_flat_map(move |bounds| {
        let cells = vec(cell.clone(), bounds.area());
        cells.prop_map(move |cells| Grid::from_vec(bounds, cells).unwrap())
    })
}

/// Each cell holds its own position, so that every move shows.
fn labelled() -> impl Strategy<Value = Grid<Pos>> {
    bounds().prop_map(|bounds| Grid::from_fn(bounds, |pos| pos))
}

fn dir() -> impl Strategy<Value = Dir4> {
    select(Dir4::ALL.to_vec())
}

fn turn() -> impl Strategy<Value = Turn> {
    select(vec![Turn::Left, Turn::Right])
}

fn sorted(positions: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
    let mut positions = Vec::from_iter(positions);
    positions.sort();
    positions
}
