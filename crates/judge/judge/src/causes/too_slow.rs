//! The program runs out of time on large games, or on all. One that hangs in some situation is left to
//! the later causes.

use std::time::Duration;

use gridsim_runner::{Error, Start};
use itertools::Itertools;

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::evidence::example::Example;
use crate::finding::{Finding, Slowness, Suspects};
use crate::problem::Game;
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;
use crate::tally::Tally;
use crate::tuning::OVERTIME;
use crate::verdict::Verdict;
use crate::words;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    if evidence.trials.verdict != Verdict::TimeLimit {
        return Ok(None);
    }
    let first = evidence.first.clone();
    let shrunk = evidence.shrunk()?;
    let shrunk = evidence.to_show(shrunk);
    if evidence.threshold()?.is_some() || evidence.trials.tally().passed == 0 {
        return Ok(Some(explain(&mut evidence.trials, &shrunk, first)?));
    }
    let best = evidence.best_example()?;
    if best.outcome.failed() {
        return Ok(None);
    }
    // It missed only the shortened limit: it is not a hang, but the time grows with the game.
    evidence.trials.record(&best.game, best.outcome);
    Ok(Some(explain(&mut evidence.trials, &first.game.clone(), first)?))
}

/// Shows `small` if it is over the whole limit too, and otherwise the `first` failure.
fn explain(trials: &mut Trials, small: &Game, first: Example) -> Result<Explanation, Error> {
    let limit = trials.harness.limits.time;
    let allowed = trials.harness.runner.time_for_tries().saturating_mul(OVERTIME).max(limit);
    for game in [small, &first.game].into_iter().dedup() {
        let is_timed_already = *game == first.game && allowed == limit;
        let timed =
            if is_timed_already { first.outcome.clone() } else { run_for(trials, game, allowed)? };
        // It was on its way to the output limit all along.
        if timed.verdict == Verdict::OutputLimit {
            let suspects = Suspects { rules: Vec::new(), turn: game.occurrences().turn() };
            let finding = Finding::Unclear { tally: trials.tally(), suspects };
            return Ok(Explanation::new(finding, Example::new(game.clone(), timed)));
        }
        if timed.elapsed() <= limit && !timed.timed_out() {
            trials.record(game, timed);
            continue;
        }
        let ran_for = if timed.timed_out() { allowed } else { timed.elapsed() };
        let was_right = (!timed.verdict.met_a_limit()).then_some(!timed.failed());
        let slowness = at_least(trials, ran_for, was_right);
        let outcome = trials.trial_of(game).map_or(&first.outcome, |it| &it.outcome);
        let example = Example::new(game.clone(), outcome.clone());
        return Ok(Explanation::new(Finding::TooSlow(slowness), example));
    }
    // It is so near the limit that it is only sometimes over it.
    let slowness = at_least(trials, limit, None);
    Ok(Explanation::new(Finding::TooSlow(slowness), first))
}

fn run_for(trials: &mut Trials, game: &Game, time: Duration) -> Result<Outcome, Error> {
    trials.begin(&words::TIMING, 1);
    let task = trials.harness.task(std::slice::from_ref(game), time);
    trials.harness.run_one(task, Start::Fresh)
}

fn at_least(trials: &Trials, ran_for: Duration, was_right: Option<bool>) -> Slowness {
    let passes = trials.all().filter(|trial| !trial.outcome.failed());
    let slowest = passes.max_by_key(|trial| trial.outcome.elapsed());
    let slowest_in_time = slowest.map(|it| (it.case.game.dimensions(), it.outcome.elapsed()));
    let finished = trials.all().filter(|it| !it.outcome.verdict.met_a_limit());
    let (failed, passed): (Vec<_>, Vec<_>) = finished.partition(|it| it.outcome.failed());
    let in_time = Tally { failed: failed.len(), passed: passed.len() };
    Slowness { ran_for, was_right, in_time, slowest_in_time }
}
