//! No failure is believed until a fresh process repeats it.

use std::time::Duration;

use gridsim_runner::{Error, Start};
use itertools::Itertools;

use crate::problem::Game;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::tuning::{QUICK_REPEATS, REPEATS_AT_ONCE, REPEATS_IN_DOUBT, TIME_FOR_REPEATS};

pub(crate) enum Confirmation {
    /// The first run was a stall, or an accident of a warm interpreter.
    Passes(Outcome),
    Fails(Outcome),
    /// Two fresh runs that disagree, a failing one first.
    Varies(Outcome, Outcome),
}

/// `first` is a run that failed on `games`.
pub(crate) fn confirm(
    harness: &mut Harness,
    games: &[Game],
    first: Outcome,
) -> Result<Confirmation, Error> {
    let mut fresh = harness.run_fresh(games)?;
    if fresh.timed_out() && !first.verdict.met_a_limit() {
        fresh = harness.run_fresh(games)?;
    }
    // Which limit a runaway meets first is a race.
    if first.verdict.met_a_limit() && fresh.verdict.met_a_limit() {
        return Ok(Confirmation::Fails(fresh));
    }
    let mut other = Some(first).filter(|first| first.differs_from(&fresh, harness.comparison));
    if other.is_none() && fresh.failed() && !fresh.verdict.met_a_limit() {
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
pub(crate) fn repeat(
    harness: &mut Harness,
    games: &[Game],
    known: &Outcome,
    count: usize,
) -> Result<Option<Outcome>, Error> {
    let mut spent = Duration::ZERO;
    for _ in 0..count / REPEATS_AT_ONCE {
        let tasks = (0..REPEATS_AT_ONCE).map(|_| harness.task(games, harness.short_time(known)));
        for outcome in harness.run(&tasks.collect_vec(), Start::Quick, |_| false)? {
            if outcome.differs_from(known, harness.comparison) {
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
