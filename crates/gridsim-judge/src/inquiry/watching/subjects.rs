//! The games that are watched: failing ones, changed copies of those, and tiny ones of all sorts.

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use super::camera::{Subject, TURNS_LEARNT_FROM};
use crate::inquiry::features::Case;
use crate::inquiry::lab::Lab;
use crate::inquiry::plan;

const FAILURES: usize = 20;
const VARIATIONS: usize = 30;
const SURVEY: usize = 40;
/// Each costs the whole of a run's time.
const RUNAWAYS: usize = 3;
/// A failure whose input is longer than the smallest's by more is slow to watch, and brings too much
/// into play in each turn to tell anything apart.
const MOST_EXTRA_BYTES: usize = 100;

/// Failing games come early, in case time runs out.
pub(super) fn choose<G: Judgeable>(
    lab: &Lab<G>,
    pool: &[Case<G>],
    dice: &mut Dice,
) -> Vec<Subject<G>> {
    let mut failures = failures(lab);
    let others = if lab.verdict.is_runaway() {
        failures.truncate(RUNAWAYS);
        let passes = lab.trials().filter(|it| !it.outcome.failed()).map(|it| &it.case.game);
        passes.sorted_by_cached_key(|it| it.size()).take(SURVEY + VARIATIONS).cloned().collect_vec()
    } else {
        let parents = failures.iter().cycle().take(2 * VARIATIONS);
        let variations = parents.filter_map(|game| game.tweaked(dice)).take(VARIATIONS);
        plan::survey(pool, SURVEY).interleave(variations).collect_vec()
    };
    // A game with no set length is the same all along, while one with a length may have seasons.
    let turns = |game: &G| TURNS_LEARNT_FROM / if game.turn_count().is_some() { 1 } else { 4 };
    let games = failures.into_iter().interleave(others).unique_by(G::to_string);
    games.filter_map(|game| Subject::new(&game, turns(&game))).collect()
}

/// By turns the smallest, of which one is to be shown, and the least like those before: the
/// smallest are all kin, and share much by chance.
fn failures<G: Judgeable>(lab: &Lab<G>) -> Vec<G> {
    let cases = lab.failures().into_iter().map(|trial| &trial.case).unique_by(|it| &it.features);
    let mut left = cases.collect_vec();
    let bytes = |case: &Case<G>| case.game.to_string().len();
    let most_bytes = left.first().map_or(0, |it| bytes(it)) + MOST_EXTRA_BYTES;
    left.retain(|it| bytes(it) <= most_bytes);
    let mut chosen: Vec<&Case<G>> = Vec::new();
    while chosen.len() < FAILURES && !left.is_empty() {
        let novelty = |case: &&Case<G>| {
            chosen.iter().map(|it| it.features.difference_count(&case.features)).min()
        };
        let newest = || left.iter().map(novelty).position_max();
        let place = if chosen.len().is_multiple_of(2) { 0 } else { newest().unwrap_or(0) };
        chosen.push(left.remove(place));
    }
    chosen.into_iter().map(|case| case.game.clone()).collect()
}
