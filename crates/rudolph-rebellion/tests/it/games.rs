//! Random games.

use std::ops::RangeInclusive;

use gridsim_testkit::agreement::finished;
use gridsim_testkit::{distinct_cells, patch_of};
use proptest::prelude::*;
use rudolph_rebellion::{Game, Model, Powers, Simulation};

/// The ranges that a game's numbers are drawn from.
#[derive(Clone)]
pub(crate) struct Plan {
    pub(crate) side: RangeInclusive<u16>,
    pub(crate) turns: RangeInclusive<u32>,
    /// Cut to what fits.
    pub(crate) santas: RangeInclusive<usize>,
    pub(crate) powers: RangeInclusive<u32>,
    /// The side of the square that all start in, cut to the board's.
    pub(crate) spread: RangeInclusive<u16>,
}

pub(crate) const CROWDED: Plan =
    Plan { side: 2..=8, turns: 1..=60, santas: 1..=32, powers: 1..=4, spread: 8..=8 };
pub(crate) const CONTEST_LIMITS: Plan =
    Plan { side: 50..=50, turns: 1000..=1000, santas: 30..=30, powers: 1..=12, spread: 6..=70 };

impl Plan {
    pub(crate) fn games(self) -> impl Strategy<Value = Game> {
        let Self { side, turns, santas, powers, spread } = self;
        let starts = (side, spread, santas).prop_flat_map(|(side, spread, santas)| {
            patch_of(side, spread).prop_flat_map(move |patch| {
                let santas = santas.min(patch.area() - 1);
                let ids = Just(Vec::from_iter(1..=santas as u32)).prop_shuffle();
                (Just(side), ids, distinct_cells(patch, santas + 1))
            })
        });
        (starts, turns, powers.clone(), powers).prop_map(|(starts, turns, rudolph, santa)| {
            let (side, ids, cells) = starts;
            let powers = Powers { rudolph, santa };
            let santas = ids.into_iter().zip(cells[1..].iter().copied());
            Game::new(side.into(), turns, powers, cells[0], santas).unwrap()
        })
    }

    /// Games with a santa left after 150 turns. Most of them come to repeat themselves.
    pub(crate) fn lasting_games(self) -> impl Strategy<Value = Game> {
        self.games().prop_filter("the game lasts", |game| {
            let side = game.bounds().rows() as u32;
            let powers = game.powers();
            let cut = Game::new(side, 150, powers, game.rudolph(), game.santas()).unwrap();
            finished::<Model>(&cut).turn() == 150
        })
    }
}
