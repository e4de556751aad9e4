//! Small games, drawn uniformly. They owe nothing to the way in which the judge picks its own.

use grid_core::{Bounds, Dir4, Grid, Pos};
use gridsim_puzzle::GameError;
use gridsim_puzzle::judging::{Dice, Judgeable};
use new_game_2::Color;

pub(crate) trait Uniform: Judgeable {
    fn draw(dice: &mut Dice) -> Result<Self, GameError>;
}

impl Uniform for hide_and_seek::Game {
    fn draw(dice: &mut Dice) -> Result<Self, GameError> {
        let side = dice.pick([5, 7, 9]);
        let board = Bounds::square(side as u16);
        let mut starts = shuffled_cells(board, dice);
        starts.retain(|&pos| pos != board.center());
        starts.truncate(dice.roll(1..=12) as usize);
        let mut trees = shuffled_cells(board, dice);
        trees.truncate(dice.roll(1..=12) as usize);
        let turns = dice.roll(1..=100);
        let runner =
            |pos| hide_and_seek::Runner { pos, facing: dice.pick([Dir4::Right, Dir4::Down]) };
        Self::new(side, turns, starts.into_iter().map(runner), trees)
    }
}

impl Uniform for rudolph_rebellion::Game {
    fn draw(dice: &mut Dice) -> Result<Self, GameError> {
        let side = dice.roll(3..=8);
        let turns = dice.roll(1..=20);
        let powers =
            rudolph_rebellion::Powers { rudolph: dice.roll(1..=side), santa: dice.roll(1..=side) };
        let cells = shuffled_cells(Bounds::square(side as u16), dice);
        let santas = dice.roll(1..=8);
        let ids = dice.shuffled(1..=santas);
        Self::new(side, turns, powers, cells[0], ids.into_iter().zip(cells[1..].iter().copied()))
    }
}

impl Uniform for new_game_2::Game {
    fn draw(dice: &mut Dice) -> Result<Self, GameError> {
        let board = Bounds::square(dice.roll(4..=6) as u16);
        let colors = Grid::from_fn(board, |_| dice.pick([Color::White, Color::Red, Color::Blue]));
        let mut starts = shuffled_cells(board, dice);
        starts.truncate(dice.roll(4..=10) as usize);
        let piece = |pos| new_game_2::Piece { pos, facing: dice.pick(Dir4::ALL) };
        Self::new(colors, starts.into_iter().map(piece))
    }
}

fn shuffled_cells(board: Bounds, dice: &mut Dice) -> Vec<Pos> {
    dice.shuffled(board.positions())
}
