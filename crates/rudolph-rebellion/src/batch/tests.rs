//! The lanes against the model at each vector level, which the public API cannot choose.

use gridsim_puzzle::lanes::LANES;
use gridsim_testkit::aimed_games;
use gridsim_testkit::batches::agree_at_every_level;
use itertools::Itertools;

use super::*;
use crate::Model;

/// Short games of all sizes, so that the plain level is quick too.
fn short_games() -> Vec<Game> {
    aimed_games::<Game>(3).map(|(_, game)| game).filter(|game| game.turns() <= 150).collect()
}

fn agree(games: &[Game], lengths: impl Iterator<Item = usize>, start: impl Fn() -> Batch) {
    agree_at_every_level::<Model>(games, lengths, |level, games| {
        Batch { level, ..start() }.solve(games.iter().copied()).collect()
    });
}

#[test]
fn every_level_gives_the_models_answers_for_every_length_round_the_lane_count() {
    // All start in one group, so that it fills at the lane count.
    let games = short_games().into_iter().filter(|game| group_for(game.santas().len()) == 2);
    let games = games.collect_vec();
    agree(&games, 0..=2 * LANES + 2, Batch::new);
    agree(&games, LANES - 1..=LANES + 1, Batch::every_turn);
}

#[test]
fn mixed_sizes_wherever_the_engine_takes_over() {
    for fewest_games in [[0; _], FEWEST_GAMES, [LANES as u32; _], [u32::MAX; _]] {
        agree(&short_games(), [1, 300].into_iter(), || Batch { fewest_games, ..Batch::new() });
    }
}
