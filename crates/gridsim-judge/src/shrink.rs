//! Makes a failing game smaller while it fails in the same way.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::Error;
use crate::inquiry::Inquiry;
use crate::outcome::Outcome;

/// Up to this many turns, every count is tried for the first wrong one; past it, halves are.
const TURNS_TRIED_ONE_BY_ONE: u32 = 100;

/// Takes smaller neighbours until `first_failing` finds none.
///
/// After a success it goes on from the same place among the new game's neighbours, since those
/// before it have only just been turned down.
pub(crate) fn descend<G: Judgeable>(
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

pub(crate) fn shrink<G: Judgeable>(inquiry: &mut Inquiry<G>, game: G) -> Result<G, Error> {
    let verdict = inquiry.verdict;
    descend(game, |smaller| inquiry.first_that(smaller, |outcome| outcome.verdict.is_like(verdict)))
}

/// The lowest turn count at which `game`, which fails, already does.
pub(crate) fn first_wrong_turn<G: Judgeable>(
    inquiry: &mut Inquiry<G>,
    game: &G,
) -> Result<Option<u32>, Error> {
    let Some(mut wrong) = game.turn_count() else { return Ok(None) };
    let mut right = TURNS_TRIED_ONE_BY_ONE.min(wrong - 1);
    let shorter = (1..=right).filter_map(|turns| game.with_turn_count(turns)).collect_vec();
    if let Some(place) = inquiry.first_that(&shorter, Outcome::failed)? {
        return Ok(shorter[place].turn_count());
    }
    while right + 1 < wrong {
        let middle = right.midpoint(wrong);
        let fails =
            inquiry.first_that(game.with_turn_count(middle).as_slice(), Outcome::failed)?.is_some();
        *(if fails { &mut wrong } else { &mut right }) = middle;
    }
    Ok(Some(wrong))
}
