//! How the cost of a turn grows with the game. The games are seeded, and the plain model gives the
//! answers that the engine must match.

use criterion::Criterion;
use grid_core::{Bounds, Dir4, Grid, Pos};
use gridsim_benches::Workload;
use gridsim_puzzle::judging::Dice;
use gridsim_puzzle::{Puzzle, Simulation};
use itertools::Itertools;
use new_game_2::{Color, Piece};
use rudolph_rebellion::Powers;

use crate::bench_turns;

pub(crate) fn bench(criterion: &mut Criterion) {
    for (side, games) in [(5, 100), (25, 100), (99, 20), (299, 4), (999, 2)] {
        let size = (side, usize::from(side).pow(2) - 1);
        at::<hide_and_seek::Engine, hide_and_seek::Model>(criterion, size, games, full_of_runners);
    }
    for size in [(10, 4), (25, 15), (50, 30), (150, 90), (500, 300)] {
        at::<rudolph_rebellion::Engine, rudolph_rebellion::Model>(criterion, size, 20, santas);
    }
    for size in [(4, 4), (8, 7), (12, 10), (40, 30), (120, 100)] {
        at::<new_game_2::Engine, new_game_2::Model>(criterion, size, 40, pieces);
    }
}

fn at<E: Simulation, M: Simulation<Game = E::Game>>(
    criterion: &mut Criterion,
    (side, actors): (u16, usize),
    games: u64,
    make: fn(&mut Dice, Bounds, usize) -> E::Game,
) {
    let game = |stream| make(&mut Dice::new(0, stream), Bounds::square(side), actors);
    let games = (0..games).map(game).collect_vec();
    let answers = games.iter().map(|game| M::play(game).to_string()).collect();
    let name = format!("{}.side-{side}.actors-{actors}", E::Game::NAME);
    bench_turns::<E>(criterion, "sweep", &Workload { name, text: String::new(), games, answers });
}

fn full_of_runners(dice: &mut Dice, bounds: Bounds, count: usize) -> hide_and_seek::Game {
    let starts = bounds.positions().filter(|&pos| pos != bounds.center()).take(count);
    let runner = |pos| hide_and_seek::Runner { pos, facing: dice.pick([Dir4::Right, Dir4::Down]) };
    let runners = starts.map(runner).collect_vec();
    let trees = bounds.positions().filter(|_| dice.chance(50));
    hide_and_seek::Game::new(bounds.rows() as u32, 100, runners, trees).unwrap()
}

/// With D one more than C, santas tend to stay on the board.
fn santas(dice: &mut Dice, bounds: Bounds, count: usize) -> rudolph_rebellion::Game {
    let side = bounds.rows() as u32;
    let cells = scattered(dice, bounds, count + 1);
    let power = dice.roll(1..=side / 5);
    let powers = Powers { rudolph: power, santa: power + 1 };
    let santas = cells[1..].to_vec();
    rudolph_rebellion::Game::new(side, 1000, powers, cells[0], (1..).zip(santas)).unwrap()
}

fn pieces(dice: &mut Dice, bounds: Bounds, count: usize) -> new_game_2::Game {
    let colors = Grid::from_fn(bounds, |_| dice.pick([Color::White, Color::Red, Color::Blue]));
    let starts = scattered(dice, bounds, count);
    let pieces = starts.into_iter().map(|pos| Piece { pos, facing: dice.pick(Dir4::ALL) });
    new_game_2::Game::new(colors, pieces).unwrap()
}

fn scattered(dice: &mut Dice, bounds: Bounds, count: usize) -> Vec<Pos> {
    std::iter::repeat_with(|| dice.cell(bounds)).unique().take(count).collect()
}
