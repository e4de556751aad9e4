//! Random games.

use std::ops::RangeInclusive;

use grid_core::{Bounds, Dir4, Grid};
use gridsim_puzzle::judging::Dice;
use gridsim_testkit::{distinct_cells, patch_of};
use new_game_2::{Color, Game, Piece};
use proptest::prelude::*;

/// The ranges that a game's numbers are drawn from.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) side: RangeInclusive<u16>,
    /// Cut to what fits.
    pub(crate) pieces: RangeInclusive<usize>,
    /// The percentage of blue cells.
    pub(crate) blue: RangeInclusive<u32>,
    /// The side of the square that all start in, cut to the board's.
    pub(crate) spread: RangeInclusive<u16>,
}

pub(crate) const CROWDED: Plan = Plan { side: 2..=6, pieces: 4..=15, blue: 0..=35, spread: 6..=6 };
pub(crate) const CONTEST_LIMITS: Plan =
    Plan { side: 12..=12, pieces: 10..=10, blue: 0..=35, spread: 4..=16 };

impl Plan {
    pub(crate) fn games(self) -> impl Strategy<Value = Game> {
        let Self { side, pieces, blue, spread } = self;
        let starts = (side, spread, pieces).prop_flat_map(|(side, spread, pieces)| {
            let cells = patch_of(side, spread)
                .prop_flat_map(move |patch| distinct_cells(patch, pieces.min(patch.area())));
            (Just(side), cells)
        });
        // Dice paint the board, since a strategy for each of up to 14,400 cells is slow.
        let plans = (starts, blue, 0..=100_u32, any::<u64>().no_shrink());
        plans.prop_map(|((side, cells), blue, red, seed)| {
            let mut dice = Dice::new(seed, 0);
            let colors = Grid::from_fn(Bounds::square(side), |_| {
                match (dice.chance(blue), dice.chance(red)) {
                    (true, _) => Color::Blue,
                    (false, true) => Color::Red,
                    (false, false) => Color::White,
                }
            });
            let pieces = cells.into_iter().map(|pos| Piece { pos, facing: dice.pick(Dir4::ALL) });
            Game::new(colors, pieces).unwrap()
        })
    }
}
