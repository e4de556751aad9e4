//! By how much is a program too slow?

use std::time::Duration;

use gridsim_puzzle::judging::Judgeable;

use crate::inquiry::lab::Lab;
use crate::inquiry::{Start, words};
use crate::{Error, Slowness};

/// To be timed, a program gets this many times its limit.
const OVERTIME: u32 = 3;

/// Returns `None` if `game` is within the limit after all.
pub(super) fn measure<G: Judgeable>(lab: &mut Lab<G>, game: &G) -> Result<Option<Slowness>, Error> {
    let limit = lab.harness.limits.time;
    let allowed = limit.saturating_mul(OVERTIME);
    lab.begin(&words::TIMING, 1);
    let task = lab.harness.task(std::slice::from_ref(game), allowed);
    let outcome = lab.harness.run_one(task, Start::Fresh)?;
    if outcome.elapsed() <= limit && !outcome.timed_out() {
        lab.record(game, outcome);
        return Ok(None);
    }
    let finished = !outcome.timed_out();
    let ran_for = if finished { outcome.elapsed() } else { allowed };
    Ok(Some(at_least(lab, ran_for, finished)))
}

pub(super) fn at_least<G: Judgeable>(lab: &Lab<G>, ran_for: Duration, finished: bool) -> Slowness {
    let passes = lab.trials().filter(|trial| !trial.outcome.failed());
    let slowest = passes.max_by_key(|trial| trial.outcome.elapsed());
    let slowest_in_time = slowest.map(|it| (it.case.game.dimensions(), it.outcome.elapsed()));
    Slowness { ran_for, finished, slowest_in_time }
}
