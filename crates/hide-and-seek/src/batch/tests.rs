//! The tables against the model at each vector level, which the public API cannot choose.

use grid_core::Dir4;
use gridsim_puzzle::Simulation;
use gridsim_puzzle::judging::Dice;
use gridsim_testkit::batches::{agree_at_every_level, levels};
use itertools::Itertools;

use super::*;
use crate::{Model, Runner};

/// A runner on nearly every cell, and anything from no trees to a wood.
fn full_board(side: usize, turns: u32, dice: &mut Dice) -> Game {
    let board = Bounds::square(side);
    let starts = board.positions().filter(|&pos| pos != board.center());
    let runners = starts.map(|pos| Runner { pos, facing: dice.pick([Dir4::Right, Dir4::Down]) });
    let (runners, percent) = (runners.collect_vec(), dice.roll(0..=100));
    let trees = board.positions().filter(|_| dice.chance(percent));
    Game::new(side as u32, turns, runners, trees).unwrap()
}

#[test]
fn every_sizes_table_gives_the_models_answers_at_every_level() {
    let dice = &mut Dice::new(0, 0);
    for side in (3..=LONGEST_SIDE).step_by(2) {
        let table = Table::new(Bounds::square(side));
        for turns in (1..=MOST_TURNS).step_by(11).chain([MOST_TURNS; 10]) {
            let game = full_board(side, turns, dice);
            let expected = Model::play(&game);
            for level in levels() {
                assert_eq!(table.look_up(level, &game), expected, "{level:?}, in\n{game}");
            }
        }
    }
}

#[test]
fn every_length_round_the_threshold_and_a_table_only_past_it() {
    let dice = &mut Dice::new(0, 1);
    let games = (0..40).map(|_| full_board(5, 38, dice)).collect_vec();
    // A game costs 50 and the table 1,000. So 20 games pay for it, and 3 are evidence enough.
    for (is_told_length, threshold) in [(false, 20), (true, 3 + 20)] {
        agree_at_every_level::<Model>(&games, 0..=2 * threshold, |level, games| {
            let mut batch = Batch { level, ..Batch::new() };
            if is_told_length {
                batch.expect(games.len());
            }
            let answers = games.iter().filter_map(|game| batch.add(game)).collect();
            let tables = batch.methods.iter().filter(|method| matches!(method, Method::Table(_)));
            assert_eq!(tables.count(), usize::from(games.len() >= threshold));
            answers
        });
    }
}
