//! The lanes against the model at each vector level, which the public API cannot choose.

use gridsim_testkit::aimed_games;
use gridsim_testkit::batches::agree_at_every_level;
use itertools::Itertools;

use super::*;
use crate::Model;

#[test]
fn every_level_gives_the_models_answers_for_every_length_round_the_lane_count() {
    let games = aimed_games::<Game>(3).map(|(_, game)| game).collect_vec();
    for skips_cycles in [true, false] {
        agree_at_every_level::<Model>(&games, 0..=2 * LANES + 2, |level, games| {
            // Even where it would not pay.
            let group = Some(Box::new(Group::new(level)));
            Batch { group, ..Batch::start(skips_cycles) }.solve(games.iter().copied()).collect()
        });
    }
}
