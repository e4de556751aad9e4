//! Is it a known mistake? Only if that gives the program's very output on every game tried.

use gridsim_runner::Error;
use itertools::{Itertools, chain};

use crate::games::features::Case;
use crate::games::plan;
use crate::problem::{Game, Mistake};
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;
use crate::tuning::{GAMES_AGAINST_EACH_READING, RICH_GAMES, TINY_GAMES_FOR_MISTAKES};

pub(crate) fn explains(trials: &Trials, mistake: Mistake, game: &Game, outcome: &Outcome) -> bool {
    trials.harness.is_answer_of(outcome, &game.answer_with_mistake(mistake))
}

fn matches(trials: &Trials) -> impl Iterator<Item = Mistake> {
    // Failures first: they rule out nearly every mistake at once.
    let all = trials.all().sorted_by_key(|trial| !trial.outcome.failed());
    (trials.harness.problem.mistakes)().into_iter().filter(move |&mistake| {
        all.clone().all(|it| explains(trials, mistake, &it.case.game, &it.outcome))
    })
}

pub(crate) fn only_match(trials: &Trials) -> Option<Mistake> {
    matches(trials).exactly_one().ok()
}

/// Runs games that tell the mistakes that match so far from all other readings, and returns the
/// one that is left.
pub(crate) fn identify(
    trials: &mut Trials,
    tiny_games: &[Case],
    seed: u64,
) -> Result<Option<Mistake>, Error> {
    let Some(suspect) = matches(trials).next() else { return Ok(None) };
    let problem = trials.harness.problem;
    let tiny = tiny_games.iter().take(TINY_GAMES_FOR_MISTAKES).map(|case| case.game.clone());
    let rich = plan::candidates(problem, seed).take(RICH_GAMES);
    let games = chain![tiny, rich, plan::one_of_each_profile(problem, seed)].collect_vec();

    let mut telling = Vec::new();
    let mut tell_from = |other_answer: &dyn Fn(&Game) -> String| {
        let differing =
            games.iter().filter(|game| other_answer(game) != game.answer_with_mistake(suspect));
        telling.extend(differing.take(GAMES_AGAINST_EACH_READING).cloned());
    };
    for other in (problem.mistakes)().into_iter().filter(|other| other.id != suspect.id) {
        tell_from(&|game| game.answer_with_mistake(other));
    }
    tell_from(&|game| game.answer());
    trials.try_all(telling)?;
    Ok(only_match(trials))
}

pub(crate) fn look_for_a_second_bug(trials: &mut Trials, seed: u64) -> Result<(), Error> {
    trials.try_all(plan::candidates(trials.harness.problem, seed).take(RICH_GAMES))
}
