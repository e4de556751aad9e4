//! Does the program fail only from some size on, as one with too small an array does?

use gridsim_runner::Error;
use itertools::Itertools;

use crate::finding::Threshold;
use crate::games::plan;
use crate::problem::Game;
use crate::ranking::by_games::GameClues;
use crate::ranking::split::{Split, TriedGames};
use crate::runs::trials::Trials;
use crate::tally::Tally;
use crate::tuning::{
    GAMES_ABOVE_A_SIZE, GAMES_BELOW_A_SIZE, LARGE_GAMES_PER_FAILURE, LEAST_ARRAY, SIZE_POOL,
    SIZE_RUNS,
};
use crate::words;

/// `small` is the shrunk game.
pub(crate) fn threshold(
    trials: &mut Trials,
    small: &Game,
    seed: u64,
) -> Result<Option<Threshold>, Error> {
    let Some((place, Threshold { least_failing, .. })) = best_threshold(trials, small) else {
        return Ok(None);
    };
    let sample = plan::sample(small.problem(), seed).take(SIZE_POOL);
    let sample = sample.sorted_by_key(|game| dimension(game, place)).collect_vec();
    let (smaller, large) =
        sample.split_at(sample.partition_point(|it| dimension(it, place) < least_failing));
    trials.begin(&words::SIZING, SIZE_RUNS);
    let nearest =
        smaller.iter().rev().take(GAMES_BELOW_A_SIZE).chain(large.iter().take(GAMES_ABOVE_A_SIZE));
    trials.try_all(nearest.cloned())?;

    let is_the_rule = |&(place, Threshold { least_failing, .. }): &(usize, Threshold)| {
        let large = sample.iter().filter(|it| dimension(it, place) >= least_failing);
        let tally = Tally::of(large.filter_map(|it| Some(trials.trial_of(it)?.outcome.failed())));
        tally.failed > 0 && LARGE_GAMES_PER_FAILURE * tally.failed >= tally.games()
    };
    Ok(best_threshold(trials, small).filter(is_the_rule).map(|(_, threshold)| threshold))
}

fn dimension(game: &Game, place: usize) -> usize {
    game.dimensions()[place].1
}

/// The dimension that tells failing games from passing ones better than any situation does.
fn best_threshold(trials: &Trials, small: &Game) -> Option<(usize, Threshold)> {
    let games = TriedGames::of(trials);
    let splits = small.dimensions().into_iter().enumerate().filter_map(|(place, (name, _))| {
        let value = |game: &Game| dimension(game, place);
        let failures = trials.all().filter(|trial| trial.outcome.failed());
        let least_failing = failures.map(|trial| value(&trial.case.game)).min()?;
        let Split { with, without, score } =
            games.split(&games.having(|it| value(&it.game) >= least_failing));
        let threshold =
            Threshold { dimension: name, least_failing, large: with, smaller: without.passed };
        (least_failing >= LEAST_ARRAY && without.passed > 0).then_some((score, place, threshold))
    });
    let (score, place, threshold) = splits.min_by(|a, b| b.0.total_cmp(&a.0))?;
    let rival = GameClues::of(trials, small).suspects.first().copied();
    rival.is_none_or(|rival| rival.log_weight < score).then_some((place, threshold))
}
