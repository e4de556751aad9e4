//! The lanes against the model at each vector level, which the public API cannot choose.

use gridsim_testkit::agreement::finished;
use gridsim_testkit::{aimed_games, for_all};
use itertools::Itertools;
use proptest::collection::vec;

use super::*;
use crate::Model;

/// All that this processor has, from the plain one up.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    [Level::fallback()].into_iter().chain(lesser.into_iter().flatten()).chain([best]).collect()
}

#[test]
fn every_level_gives_the_models_answers_for_every_length_round_the_lane_count() {
    let games = aimed_games::<Game>(3).map(|(_, game)| game).collect_vec();
    let answers = games.iter().map(|game| finished::<Model>(game).answer()).collect_vec();
    for length in 0..=2 * LANES + 2 {
        for_all(1, vec(0..games.len(), length), |picks| {
            let expected = picks.iter().map(|&pick| answers[pick]).collect_vec();
            for (level, skips_cycles) in levels().into_iter().cartesian_product([true, false]) {
                let mut lanes = Lanes::start(picks.iter().map(|&pick| &games[pick]), skips_cycles);
                // Even where it would not pay.
                lanes.table = Some(Box::new(Table::new(level)));
                assert_eq!(lanes.collect_vec(), expected, "{level:?}, skipping: {skips_cycles}");
            }
        });
    }
}
