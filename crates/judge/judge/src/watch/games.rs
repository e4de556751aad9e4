//! The games that are watched: failing ones, changed copies of those, and tiny ones of all sorts.

use gridsim_puzzle::judging::Dice;
use gridsim_trace::MOST_WIDTH;
use itertools::Itertools;

use crate::games::features::Case;
use crate::games::plan;
use crate::problem::Game;
use crate::runs::trials::Trials;
use crate::tuning::{
    MOST_EXTRA_BYTES, OPEN_ENDED_TURNS_DIVISOR, WATCHED_FAILURES, WATCHED_RUNAWAYS,
    WATCHED_TINY_GAMES, WATCHED_VARIATIONS,
};
use crate::watch::recorder::{GameToWatch, TURNS_LEARNT_FROM};

/// Failing games come early, in case time runs out.
pub(crate) fn choose(trials: &Trials, pool: &[Case], dice: &mut Dice) -> Vec<GameToWatch> {
    let mut failures = failures(trials);
    let others = if trials.verdict.met_a_limit() {
        failures.truncate(WATCHED_RUNAWAYS);
        let passes = trials.all().filter(|it| !it.outcome.failed()).map(|it| &it.case.game);
        passes
            .sorted_by_cached_key(|it| it.size())
            .take(WATCHED_TINY_GAMES + WATCHED_VARIATIONS)
            .cloned()
            .collect_vec()
    } else {
        let parents = failures.iter().cycle().take(2 * WATCHED_VARIATIONS);
        let variations = parents.filter_map(|game| game.tweaked(dice)).take(WATCHED_VARIATIONS);
        plan::varied_sample(pool, WATCHED_TINY_GAMES).interleave(variations).collect_vec()
    };
    let turns = |game: &Game| match game.turn_count() {
        Some(_) => TURNS_LEARNT_FROM,
        None => TURNS_LEARNT_FROM / OPEN_ENDED_TURNS_DIVISOR,
    };
    let games = failures.into_iter().interleave(others).unique_by(Game::to_string);
    games.filter_map(|game| GameToWatch::new(&game, turns(&game), MOST_WIDTH)).collect()
}

/// By turns the smallest, of which one is to be shown, and the least like those before: the
/// smallest are all alike, and share much by chance.
fn failures(trials: &Trials) -> Vec<Game> {
    let cases = trials.failures().into_iter().map(|trial| &trial.case).unique_by(|it| &it.features);
    let mut left = cases.collect_vec();
    let bytes = |case: &Case| case.game.to_string().len();
    let most_bytes = left.first().map_or(0, |it| bytes(it)) + MOST_EXTRA_BYTES;
    left.retain(|it| bytes(it) <= most_bytes);
    let mut chosen: Vec<&Case> = Vec::new();
    while chosen.len() < WATCHED_FAILURES && !left.is_empty() {
        let novelty = |case: &&Case| {
            chosen.iter().map(|it| it.features.difference_count(&case.features)).min()
        };
        let newest = || left.iter().map(novelty).position_max();
        let place = if chosen.len().is_multiple_of(2) { 0 } else { newest().unwrap_or(0) };
        chosen.push(left.remove(place));
    }
    chosen.into_iter().map(|case| case.game.clone()).collect()
}
