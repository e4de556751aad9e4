//! A batch that fails though each of its games passes alone. Either the answers are laid out
//! wrongly, or state is left over from one game to the next. Two games nearly always show it.

use gridsim_puzzle::judging::same_tokens;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::comparison::Comparison;
use crate::finding::Finding;
use crate::games::plan;
use crate::known_failure::KnownFailure;
use crate::problem::Game;
use crate::runs::budget::Budget;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::runs::shrink::descend;
use crate::tuning::{BATCH_SHRINK_RUNS, RUNS_AT_ONCE, TINY_PAIRS};
use crate::verdict::Verdict;
use crate::words;

pub(crate) fn explain(
    harness: &mut Harness,
    known: &mut KnownFailure,
    batch: Vec<Game>,
    outcome: Outcome,
    seed: u64,
) -> Result<(), Error> {
    let finding = finding_for(harness, &batch, &outcome);
    let kind = finding.id();
    known.note(harness, &batch, outcome.clone(), finding);
    if !harness.shrinks {
        return known.add_tool_notes(harness);
    }
    let smallest = shrink(harness, batch, &outcome, seed)?;

    // The small games have not been run alone, and may fail for a reason of their own.
    let alone = harness.try_each(
        &smallest.chunks(1).collect_vec(),
        harness.limits.time,
        Verdict::failed,
    )?;
    if !alone.iter().any(Outcome::failed) {
        let fresh = harness.run_fresh(&smallest)?;
        let finding = finding_for(harness, &smallest, &fresh);
        if fresh.verdict == outcome.verdict && finding.id() == kind {
            known.note(harness, &smallest, fresh, finding);
        }
    }
    known.add_tool_notes(harness)
}

fn finding_for(harness: &Harness, batch: &[Game], outcome: &Outcome) -> Finding {
    let expected = harness.form.output(batch.iter().map(|game| game.answer()));
    let mut lines = outcome.run.stdout.lines();
    let has_every_line = expected.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)));
    if outcome.gives(&expected, Comparison::Numbers) {
        Finding::Layout
    } else if outcome.verdict == Verdict::WrongAnswer && has_every_line {
        Finding::DebugOutput
    } else {
        Finding::LeftOverState
    }
}

fn shrink(
    harness: &mut Harness,
    batch: Vec<Game>,
    failure: &Outcome,
    seed: u64,
) -> Result<Vec<Game>, Error> {
    let problem = harness.problem;
    harness.begin(&words::SHRINKING, BATCH_SHRINK_RUNS);
    let mut budget = Budget::new(BATCH_SHRINK_RUNS);
    let time = harness.short_time(failure);
    let fails_alike = |verdict: Verdict| verdict.is_like(failure.verdict);
    let mut first_failing = |batches: &[Vec<Game>]| -> Result<Option<usize>, Error> {
        for (number, round) in batches.chunks(RUNS_AT_ONCE).enumerate() {
            if budget.is_spent() {
                break;
            }
            let outcomes = harness.try_each(
                &round.iter().map(Vec::as_slice).collect_vec(),
                time,
                fails_alike,
            )?;
            outcomes.iter().for_each(|outcome| budget.charge(outcome));
            if let Some(place) = outcomes.iter().position(|it| fails_alike(it.verdict)) {
                return Ok(Some(number * RUNS_AT_ONCE + place));
            }
        }
        Ok(None)
    };

    let tiny_pairs = plan::tiny_games(problem, seed).tuple_windows().map(|(one, next)| [one, next]);
    let own_pairs = batch.iter().cloned().array_combinations().take(BATCH_SHRINK_RUNS);
    let mut pairs = tiny_pairs.take(TINY_PAIRS).chain(own_pairs).map(Vec::from).collect_vec();
    let mut smallest = first_failing(&pairs)?.map_or(batch, |place| pairs.swap_remove(place));
    for changing in (0..smallest.len()).rev().chain([smallest.len() - 1]) {
        let with = |game: &Game| {
            [&smallest[..changing], std::slice::from_ref(game), &smallest[changing + 1..]].concat()
        };
        smallest[changing] = descend(smallest[changing].clone(), |games| {
            first_failing(&games.iter().map(with).collect_vec())
        })?;
    }
    Ok(smallest)
}
