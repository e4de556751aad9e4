//! Random games.

use std::ops::RangeInclusive;

use grid_core::{Bounds, Dir4};
use gridsim_puzzle::judging::Dice;
use hide_and_seek::{Game, Runner};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

/// `runners` and `trees` are percentages of the cells. Trees keep runners in the game.
pub(crate) fn scattered(
    sides: &'static [u16],
    turns: RangeInclusive<u32>,
    runners: RangeInclusive<u32>,
    trees: RangeInclusive<u32>,
) -> impl Strategy<Value = Game> {
    // Dice fill the board, since a strategy for each of up to a million cells is slow.
    let plans = (select(sides), turns, runners, trees, any::<u64>().no_shrink());
    plans.prop_map(|(side, turns, runners, trees, seed)| {
        let board = Bounds::square(side);
        let [mut starts, mut facings, mut woods] = [0, 1, 2].map(|stream| Dice::new(seed, stream));
        let runners = board
            .positions()
            .filter(|&pos| pos != board.center() && starts.chance(runners))
            .map(|pos| Runner { pos, facing: facings.pick([Dir4::Right, Dir4::Down]) })
            .collect_vec();
        let trees = board.positions().filter(|_| woods.chance(trees));
        Game::new(side.into(), turns, starts.shuffled(runners), trees).unwrap()
    })
}

/// A wood that hides everyone, and a runner on every cell of the centre's row and column. The
/// seeker herds them into heaps.
pub(crate) fn cross_in_a_wood(side: u16, turns: u32) -> Game {
    let board = Bounds::square(side);
    let runners = board.positions().filter_map(|pos| {
        match (pos.row == board.center().row, pos.col == board.center().col) {
            (true, false) => Some(Runner { pos, facing: Dir4::Right }),
            (false, true) => Some(Runner { pos, facing: Dir4::Down }),
            _ => None,
        }
    });
    Game::new(side.into(), turns, runners, board.positions()).unwrap()
}
