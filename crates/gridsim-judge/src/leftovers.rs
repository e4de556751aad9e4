//! A batch that fails though each of its games passes alone: state is left over from one game to
//! the next. Two games nearly always show it.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::harness::Harness;
use crate::outcome::Outcome;
use crate::shrink::descend;
use crate::{Error, words};

const BUDGET: usize = 160;
const BUDGET_FOR_RUNAWAYS: usize = 40;

pub(crate) fn shrink<G: Judgeable>(
    harness: &mut Harness,
    batch: Vec<G>,
    failure: Outcome,
    tiny_games: &[G],
) -> Result<(Vec<G>, Outcome), Error> {
    let mut budget = if failure.verdict.is_runaway() { BUDGET_FOR_RUNAWAYS } else { BUDGET };
    harness.begin(&words::SHRINKING, budget);
    let time = harness.short_time(&failure);
    let mut first_failing = |batches: Vec<Vec<G>>| -> Result<Option<usize>, Error> {
        let trials = batches.iter().take(budget).map(Vec::as_slice).collect_vec();
        let outcomes =
            harness.run(&trials, time, |outcome| outcome.verdict.is_like(failure.verdict))?;
        budget -= outcomes.len();
        Ok(outcomes.iter().position(|outcome| outcome.verdict.is_like(failure.verdict)))
    };

    let tiny_pairs = tiny_games.iter().cloned().tuple_windows().take(12);
    let own_pairs =
        batch.iter().cloned().array_combinations().map(|[earlier, later]| (earlier, later));
    let mut shorter =
        tiny_pairs.chain(own_pairs).map(|(earlier, later)| vec![earlier, later]).collect_vec();
    let mut smallest = first_failing(shorter.clone())?
        .map_or_else(|| batch.clone(), |place| shorter.swap_remove(place));
    for changing in (0..smallest.len()).rev().chain([smallest.len() - 1]) {
        let with = |game: &G| {
            [&smallest[..changing], std::slice::from_ref(game), &smallest[changing + 1..]].concat()
        };
        smallest[changing] = descend(smallest[changing].clone(), |games| {
            first_failing(games.iter().map(with).collect())
        })?;
    }

    // The small games have not been run alone, and may fail for a reason of their own.
    let trials = smallest.chunks(1).chain([smallest.as_slice()]).collect_vec();
    let mut outcomes = harness.run(&trials, harness.limits.time, Outcome::failed)?;
    let each_passes_alone = outcomes.len() == trials.len();
    Ok(match outcomes.pop() {
        Some(outcome) if each_passes_alone && outcome.verdict == failure.verdict => {
            (smallest, outcome)
        }
        _ => (batch, failure),
    })
}
