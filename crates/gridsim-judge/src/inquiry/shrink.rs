//! Makes a failing game smaller while it fails in the same way.

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use super::features::Case;
use super::lab::Lab;
use crate::{Error, Verdict};

/// Up to this many turns, every count is tried for the first wrong one; past it, halves are.
const TURNS_TRIED_ONE_BY_ONE: u32 = 100;
/// How many changed copies of a shrunk game are made, to look among them for a smaller one.
const VARIATIONS: usize = 400;

/// Takes smaller neighbours until `first_failing` finds none.
///
/// After a success it goes on from the same place among the new game's neighbours, since those
/// before it have only just been turned down.
pub(super) fn descend<G: Judgeable>(
    mut game: G,
    mut first_failing: impl FnMut(&[G]) -> Result<Option<usize>, Error>,
) -> Result<G, Error> {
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

pub(super) fn shrink<G: Judgeable>(lab: &mut Lab<G>, game: G) -> Result<G, Error> {
    let verdict = lab.verdict;
    descend(game, |smaller| lab.first_that(smaller, |it| it.is_like(verdict)))
}

/// Taking things away gets stuck where a smaller game needs them placed otherwise. So this also
/// tries games that are no part of `game`: those of the `pool`, and variations of it, a turn shorter.
pub(super) fn shrink_by_leaps<G: Judgeable>(
    lab: &mut Lab<G>,
    game: G,
    pool: &[Case<G>],
    is_promising: impl Fn(&Case<G>) -> bool,
    dice: &mut Dice,
) -> Result<G, Error> {
    let verdict = lab.verdict;
    let mut game = shrink(lab, game)?;
    while lab.has_budget() {
        let size = game.size();
        let fewer_turns = game.turn_count().map(|turns| turns - 1);
        let shortened =
            |it: G| fewer_turns.and_then(|turns| it.with_turn_count(turns)).unwrap_or(it);
        let variations = (0..VARIATIONS).filter_map(|_| game.tweaked(dice)).map(shortened);
        let others = variations.interleave(pool.iter().map(|case| case.game.clone()));
        let smaller = others.filter(|it| it.size() < size && lab.trial_of(it).is_none());
        let leaps = smaller.unique_by(G::to_string).map(Case::new).filter(&is_promising);
        let mut leaps = leaps.take(lab.runs_left()).map(|case| case.game).collect_vec();
        match lab.first_that(&leaps, |it| it.is_like(verdict))? {
            Some(place) => game = shrink(lab, leaps.swap_remove(place))?,
            None => break,
        }
    }
    Ok(game)
}

/// The lowest turn count at which `game`, which fails, already does.
pub(super) fn first_wrong_turn<G: Judgeable>(
    lab: &mut Lab<G>,
    game: &G,
) -> Result<Option<u32>, Error> {
    let Some(mut wrong) = game.turn_count() else { return Ok(None) };
    let first = lab.verdict;
    let fails = |it: Verdict| it.failed() && (first.is_runaway() || it != Verdict::TimeLimit);
    let mut right = TURNS_TRIED_ONE_BY_ONE.min(wrong - 1);
    let shorter = (1..=right).filter_map(|turns| game.with_turn_count(turns)).collect_vec();
    if let Some(place) = lab.first_that(&shorter, fails)? {
        return Ok(shorter[place].turn_count());
    }
    while right + 1 < wrong {
        let middle = right.midpoint(wrong);
        let found = lab.first_that(game.with_turn_count(middle).as_slice(), fails)?;
        *(if found.is_some() { &mut wrong } else { &mut right }) = middle;
    }
    // Turns that were never tried cannot be said to be right.
    Ok((lab.has_budget() || wrong == 1).then_some(wrong))
}
