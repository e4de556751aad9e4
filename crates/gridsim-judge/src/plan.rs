//! Which games to run, and in which order. Starting a program is the cost that counts, so each next
//! game is the one that adds most to what has been covered.

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use crate::features::{Case, Feature};
use crate::generate::by_shares;

/// Games are made and ordered this many at a time, so `--games` only adds to the end of a run.
pub(crate) const BLOCK: usize = 200;

/// The streams of chance that are not a planned game's, which count up from 0.
const TINY_STREAM: u64 = u64::MAX;
pub(crate) const EXPERIMENT_STREAM: u64 = u64::MAX - 1;

pub(crate) fn block<G: Judgeable>(seed: u64, number: usize) -> Vec<Case<G>> {
    let streams = (number * BLOCK) as u64..;
    let games = by_shares::<G>()
        .cycle()
        .zip(streams)
        .map(|(it, stream)| (it.generate)(&mut Dice::new(seed, stream)));
    by_coverage(games.take(BLOCK).map(Case::new).collect(), BLOCK, |_| 1)
}

pub(crate) fn tiny_games<G: Judgeable>(seed: u64, count: usize) -> Vec<G> {
    let dice = &mut Dice::new(seed, TINY_STREAM);
    (0..count).map(|_| G::tiny(dice)).collect()
}

/// Three games that even a wrong program is likely to get right, with answers that it cannot guess.
pub(crate) fn probes<G: Judgeable>() -> Vec<G> {
    let telling = tiny_games::<G>(0, 60).into_iter().filter(|game| game.solve().to_string() != "0");
    telling
        .map(Case::new)
        .sorted_by_key(Case::feature_count)
        .take(3)
        .map(|case| case.game)
        .collect()
}

/// Games that cover the most between them, though each brings little into play; the plainest first.
pub(crate) fn survey<G: Judgeable>(pool: &[Case<G>], count: usize) -> impl Iterator<Item = G> {
    let chosen = by_coverage(pool.to_vec(), count, |case| case.feature_count() as u64);
    chosen.into_iter().sorted_by_key(Case::feature_count).map(|case| case.game)
}

fn by_coverage<G: Judgeable>(
    mut pool: Vec<Case<G>>,
    count: usize,
    cost: fn(&Case<G>) -> u64,
) -> Vec<Case<G>> {
    // What it is still worth to meet each feature. A slip does not show every time, so a second and
    // third meeting count too, for less. Direction is a detail, worth less from the start.
    let first_worth = |feature| if Feature(feature).way().is_some() { 1 << 38 } else { 1 << 40 };
    let mut worth: Vec<u64> = (0..Feature::count::<G>()).map(first_worth).collect();
    let mut chosen = Vec::new();
    let gain = |case: &Case<G>, worth: &[u64]| {
        case.features.ones().map(|it| worth[it]).sum::<u64>() / cost(case).max(1)
    };
    while chosen.len() < count
        && let Some(best) = pool.iter().position_max_by_key(|case| gain(case, &worth))
    {
        let case = pool.swap_remove(best);
        case.features.ones().for_each(|feature| worth[feature] = worth[feature] * 2 / 5);
        chosen.push(case);
    }
    chosen
}
