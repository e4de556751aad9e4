//! Makes a failing game smaller while it fails in the same way.

use gridsim_puzzle::judging::Dice;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::games::features::Case;
use crate::problem::Game;
use crate::runs::trials::Trials;
use crate::tuning::{LEAP_VARIATIONS, TURNS_TRIED_ONE_BY_ONE};
use crate::verdict::Verdict;

/// Takes smaller neighbours until `first_failing` finds none.
///
/// After a success it goes on from the same place among the new game's neighbours, since those
/// before it have only just been turned down.
pub(crate) fn descend(
    mut game: Game,
    mut first_failing: impl FnMut(&[Game]) -> Result<Option<usize>, Error>,
) -> Result<Game, Error> {
    let mut place = 0;
    loop {
        let size = game.size();
        let mut smaller =
            game.smaller().into_iter().filter(|it| it.size() < size).dedup().collect_vec();
        place = if place < smaller.len() { place } else { 0 };
        smaller.rotate_left(place);
        let Some(found) = first_failing(&smaller)? else { return Ok(game) };
        place = (place + found) % smaller.len();
        game = smaller.swap_remove(found);
    }
}

pub(crate) fn shrink(trials: &mut Trials, game: Game) -> Result<Game, Error> {
    let verdict = trials.verdict;
    descend(game, |smaller| trials.first_that(smaller, |it| it.is_like(verdict)))
}

/// Taking things away gets stuck where a smaller game needs them placed otherwise. So this also
/// tries games that are no part of `game`: those of the `pool`, and variations of it, a turn shorter.
pub(crate) fn shrink_by_leaps(
    trials: &mut Trials,
    game: Game,
    pool: &[Case],
    is_promising: impl Fn(&Case) -> bool,
    dice: &mut Dice,
) -> Result<Game, Error> {
    let verdict = trials.verdict;
    let mut game = shrink(trials, game)?;
    while trials.has_budget() {
        let size = game.size();
        let fewer_turns = game.turn_count().map(|turns| turns - 1);
        let shortened =
            |it: Game| fewer_turns.and_then(|turns| it.with_turn_count(turns)).unwrap_or(it);
        let variations = (0..LEAP_VARIATIONS).filter_map(|_| game.tweaked(dice)).map(shortened);
        let others = variations.interleave(pool.iter().map(|case| case.game.clone()));
        let smaller = others.filter(|it| it.size() < size && trials.trial_of(it).is_none());
        let leaps = smaller.unique_by(Game::to_string).map(Case::new).filter(&is_promising);
        let mut leaps = leaps.take(trials.runs_left()).map(|case| case.game).collect_vec();
        match trials.first_that(&leaps, |it| it.is_like(verdict))? {
            Some(place) => game = shrink(trials, leaps.swap_remove(place))?,
            None => break,
        }
    }
    Ok(game)
}

/// The lowest turn count at which `game`, which fails, already does.
pub(crate) fn first_wrong_turn(trials: &mut Trials, game: &Game) -> Result<Option<u32>, Error> {
    let Some(mut wrong) = game.turn_count() else { return Ok(None) };
    let first = trials.verdict;
    let fails = |it: Verdict| it.failed() && (first.met_a_limit() || it != Verdict::TimeLimit);
    let mut right = TURNS_TRIED_ONE_BY_ONE.min(wrong - 1);
    let shorter = (1..=right).filter_map(|turns| game.with_turn_count(turns)).collect_vec();
    if let Some(place) = trials.first_that(&shorter, fails)? {
        return Ok(shorter[place].turn_count());
    }
    while right + 1 < wrong {
        let middle = right.midpoint(wrong);
        let found = trials.first_that(game.with_turn_count(middle).as_slice(), fails)?;
        if found.is_some() {
            wrong = middle;
        } else {
            right = middle;
        }
    }
    // Turns that were never tried cannot be said to be right.
    Ok((trials.has_budget() || wrong == 1).then_some(wrong))
}
