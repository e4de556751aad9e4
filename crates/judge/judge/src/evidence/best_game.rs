//! Looks for the game that shows best what a program plays wrongly: by its variables or, failing that,
//! by its outputs.

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::Dice;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::evidence::{experiments, mistakes};
use crate::games::features::Case;
use crate::games::plan;
use crate::problem::Game;
use crate::ranking::by_games::GameClues;
use crate::runs::shrink::{shrink, shrink_by_leaps};
use crate::runs::trials::Trials;
use crate::tuning::{
    EXPERIMENT_RUNS, LAST_SHRINK_RUNS, LEAP_RUNS, MISTAKE_RUNS, SECOND_POOL, SECOND_SAMPLE_RUNS,
};
use crate::watch::watcher::Watcher;
use crate::words;

/// Also returns what watching taught, or why it taught nothing.
pub(crate) fn find(
    trials: &mut Trials,
    shrunk: Game,
    tiny_games: &[Case],
    seed: u64,
) -> Result<(Game, Result<Watcher, Text>), Error> {
    let dice = &mut Dice::new(seed, plan::EXPERIMENT_STREAM);
    trials.begin(&words::COMPARING, MISTAKE_RUNS);
    let mistake = mistakes::identify(trials, tiny_games, seed)?;

    trials.begin(&words::SHRINKING, LEAP_RUNS);
    let may_fail = |Case { game, .. }: &Case| {
        mistake.is_none_or(|mistake| game.answer_with_mistake(mistake) != game.answer())
    };
    let shrunk = shrink_by_leaps(trials, shrunk, tiny_games, may_fail, dice)?;

    let watcher = match Watcher::learn(trials, tiny_games, dice) {
        Ok(watcher) => Ok(watcher),
        Err(why) => Err(why.into_reason()?),
    };
    if let Some(game) = watcher.as_ref().ok().and_then(|it| it.best_game(trials)) {
        return Ok((game, watcher));
    }
    if mistake.is_some() {
        trials.begin(&words::COMPARING, MISTAKE_RUNS);
        mistakes::look_for_a_second_bug(trials, seed)?;
    }
    Ok((by_outputs(trials, shrunk, seed, dice)?, watcher))
}

/// The smallest game with the situation that failures go with.
fn by_outputs(
    trials: &mut Trials,
    shrunk: Game,
    seed: u64,
    dice: &mut Dice,
) -> Result<Game, Error> {
    if mistakes::only_match(trials).is_none() {
        let pool =
            plan::tiny_games(shrunk.problem(), seed).take(SECOND_POOL).map(Case::new).collect_vec();
        trials.begin(&words::TRYING_TINY_GAMES, SECOND_SAMPLE_RUNS);
        trials.try_all(plan::varied_sample(&pool, SECOND_SAMPLE_RUNS))?;
        trials.begin(&words::EXPERIMENTING, EXPERIMENT_RUNS);
        experiments::run(trials, &shrunk, &pool, dice)?;
    }
    trials.begin(&words::SHRINKING, LAST_SHRINK_RUNS);
    let cause = GameClues::of(trials, &shrunk).likely_cause();
    let start = trials.smallest_failure(|case| cause.is_none_or(|it| case.has(it.feature)));
    shrink(trials, start.cloned().unwrap_or(shrunk))
}
