//! No failure is believed until a fresh process repeats it.

use std::time::Duration;

use gridsim_puzzle::Puzzle;
use itertools::Itertools;

use super::Start;
use super::harness::Harness;
use super::outcome::Outcome;
use crate::Error;

/// A fault that comes half of the time repeats itself this often in one case of 256.
const QUICK_REPEATS: usize = 8;
/// One that comes one time in ten shows within this many runs in 99 cases of 100.
pub(super) const REPEATS_IN_DOUBT: usize = 44;
const REPEATS_AT_ONCE: usize = 4;
/// A slow program is repeated only for about this long.
const TIME_FOR_REPEATS: Duration = Duration::from_secs(4);

pub(super) enum Confirmation {
    /// The first run was a stall, or an accident of a warm interpreter.
    Passes(Outcome),
    Fails(Outcome),
    /// Two fresh runs that disagree, a failing one first.
    Varies(Outcome, Outcome),
}

/// `first` is a run that failed on `games`.
pub(super) fn confirm<G: Puzzle>(
    harness: &mut Harness,
    games: &[G],
    first: Outcome,
) -> Result<Confirmation, Error> {
    let mut fresh = harness.run_fresh(games)?;
    if fresh.timed_out() && !first.verdict.is_runaway() {
        fresh = harness.run_fresh(games)?;
    }
    // Which limit a runaway meets first is a race.
    if first.verdict.is_runaway() && fresh.verdict.is_runaway() {
        return Ok(Confirmation::Fails(fresh));
    }
    let mut other = Some(first).filter(|first| first.differs_from(&fresh, harness.reading));
    if other.is_none() && fresh.failed() && !fresh.verdict.is_runaway() {
        other = repeat(harness, games, &fresh, QUICK_REPEATS)?;
    }
    if other.as_ref().is_some_and(|other| other.run.is_provisional) {
        harness.trusts_quick_runs = false;
        other = repeat(harness, games, &fresh, REPEATS_IN_DOUBT)?;
    }
    Ok(match other {
        Some(other) if fresh.failed() => Confirmation::Varies(fresh, other),
        Some(other) => Confirmation::Varies(other, fresh),
        None if fresh.failed() => Confirmation::Fails(fresh),
        None => Confirmation::Passes(fresh),
    })
}

/// The first of up to `count` further runs that disagrees with `known`.
pub(super) fn repeat<G: Puzzle>(
    harness: &mut Harness,
    games: &[G],
    known: &Outcome,
    count: usize,
) -> Result<Option<Outcome>, Error> {
    let mut spent = Duration::ZERO;
    for _ in 0..count / REPEATS_AT_ONCE {
        let tasks = (0..REPEATS_AT_ONCE).map(|_| harness.task(games, harness.short_time(known)));
        for outcome in harness.run(&tasks.collect_vec(), Start::Quick, |_| false)? {
            if outcome.differs_from(known, harness.reading) {
                return Ok(Some(outcome));
            }
            spent += outcome.elapsed();
        }
        if spent > TIME_FOR_REPEATS {
            break;
        }
    }
    Ok(None)
}
