//! Does the program fail only from some size on, as one with too small an array does?

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::ranking::Ranking;
use super::split::{Games, Split};
use crate::inquiry::lab::Lab;
use crate::inquiry::{plan, words};
use crate::{Error, Tally, Threshold};

/// A program with arrays shorter than this would fail the contest's own examples.
const LEAST_ARRAY: usize = 8;
/// Games on each side of the threshold that are no kin of the failing one, and where they are
/// looked for.
const LARGE_GAMES: usize = 8;
const SMALLER_GAMES: usize = 24;
const GAMES_SEARCHED: usize = 100;
const RUNS: usize = 100;

/// `small` is the shrunk game.
pub(super) fn threshold<G: Judgeable>(
    lab: &mut Lab<G>,
    small: &G,
    seed: u64,
) -> Result<Option<Threshold>, Error> {
    let Some((place, Threshold { least_failing, .. })) = best_threshold(lab, small) else {
        return Ok(None);
    };
    let sample = plan::sample::<G>(seed).take(GAMES_SEARCHED);
    let sample = sample.sorted_by_key(|game| dimension(game, place)).collect_vec();
    let (smaller, large) =
        sample.split_at(sample.partition_point(|it| dimension(it, place) < least_failing));
    lab.begin(&words::SIZING, RUNS);
    let nearest = smaller.iter().rev().take(SMALLER_GAMES).chain(large.iter().take(LARGE_GAMES));
    lab.try_all(nearest.cloned())?;

    // Where few large games fail, size only makes some rare situation likelier.
    let is_the_rule = |&(place, Threshold { least_failing, .. }): &(usize, Threshold)| {
        let large = sample.iter().filter(|it| dimension(*it, place) >= least_failing);
        let tally = Tally::of(large.filter_map(|it| Some(lab.trial_of(it)?.outcome.failed())));
        tally.failed > 0 && 3 * tally.failed >= tally.games()
    };
    Ok(best_threshold(lab, small).filter(is_the_rule).map(|(_, threshold)| threshold))
}

fn dimension<G: Judgeable>(game: &G, place: usize) -> usize {
    game.dimensions()[place].1
}

/// The dimension that tells failing games from passing ones better than any situation does.
fn best_threshold<G: Judgeable>(lab: &Lab<G>, small: &G) -> Option<(usize, Threshold)> {
    let games = Games::of(lab);
    let splits = small.dimensions().into_iter().enumerate().filter_map(|(place, (name, _))| {
        let value = |game: &G| dimension(game, place);
        let failures = lab.trials().filter(|trial| trial.outcome.failed());
        let least_failing = failures.map(|trial| value(&trial.case.game)).min()?;
        let Split { with, without, score } =
            games.split(&games.having(|it| value(&it.game) >= least_failing));
        let threshold =
            Threshold { dimension: name, least_failing, large: with, smaller: without.passed };
        (least_failing >= LEAST_ARRAY && without.passed > 0).then_some((score, place, threshold))
    });
    let (score, place, threshold) = splits.min_by(|a, b| b.0.total_cmp(&a.0))?;
    let rival = Ranking::of(lab, small).suspects().next();
    rival.is_none_or(|rival| rival.score() < score).then_some((place, threshold))
}
