//! A batch that fails though each of its games passes alone. Either the answers are laid out
//! wrongly, or state is left over from one game to the next. Two games nearly always show it.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::findings::Findings;
use super::harness::Harness;
use super::lab::Budget;
use super::outcome::Outcome;
use super::reading::{Reading, same_tokens};
use super::shrink::descend;
use super::{plan, words};
use crate::{Error, Failure, Verdict};

const RUNS: usize = 160;
const TINY_PAIRS: usize = 12;

pub(super) fn explain<G: Judgeable>(
    harness: &mut Harness,
    findings: &mut Findings<G>,
    batch: Vec<G>,
    outcome: Outcome,
    seed: u64,
) -> Result<(), Error> {
    let failure = cause(harness, &batch, &outcome);
    let kind = failure.id();
    findings.note(harness, &batch, outcome.clone(), failure);
    let smallest = shrink(harness, batch, &outcome, seed)?;

    // The small games have not been run alone, and may fail for a reason of their own.
    let alone = harness.try_each(
        &smallest.chunks(1).collect_vec(),
        harness.limits.time,
        Verdict::failed,
    )?;
    if !alone.iter().any(Outcome::failed) {
        let fresh = harness.run_fresh(&smallest)?;
        let failure = cause(harness, &smallest, &fresh);
        if fresh.verdict == outcome.verdict && failure.id() == kind {
            findings.note(harness, &smallest, fresh, failure);
        }
    }
    findings.gather_clues(harness)
}

fn cause<G: Judgeable>(harness: &Harness, batch: &[G], outcome: &Outcome) -> Failure<G> {
    let expected = harness.form.expected(batch);
    let mut lines = outcome.run.stdout.lines();
    let has_every_line = expected.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)));
    if outcome.gives(&expected, Reading::Numbers) {
        Failure::Layout
    } else if outcome.verdict == Verdict::WrongAnswer && has_every_line {
        Failure::DebugOutput
    } else {
        Failure::LeftOverState
    }
}

fn shrink<G: Judgeable>(
    harness: &mut Harness,
    batch: Vec<G>,
    failure: &Outcome,
    seed: u64,
) -> Result<Vec<G>, Error> {
    harness.begin(&words::SHRINKING, RUNS);
    let mut budget = Budget::new(RUNS);
    let time = harness.short_time(failure);
    let fails_alike = |verdict: Verdict| verdict.is_like(failure.verdict);
    let mut first_failing = |batches: &[Vec<G>]| -> Result<Option<usize>, Error> {
        for (number, round) in batches.chunks(Budget::ROUND).enumerate() {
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
                return Ok(Some(number * Budget::ROUND + place));
            }
        }
        Ok(None)
    };

    let tiny_pairs = plan::tiny_games::<G>(seed).tuple_windows().map(|(one, next)| [one, next]);
    let own_pairs = batch.iter().cloned().array_combinations().take(RUNS);
    let mut pairs = tiny_pairs.take(TINY_PAIRS).chain(own_pairs).map(Vec::from).collect_vec();
    let mut smallest = first_failing(&pairs)?.map_or(batch, |place| pairs.swap_remove(place));
    for changing in (0..smallest.len()).rev().chain([smallest.len() - 1]) {
        let with = |game: &G| {
            [&smallest[..changing], std::slice::from_ref(game), &smallest[changing + 1..]].concat()
        };
        smallest[changing] = descend(smallest[changing].clone(), |games| {
            first_failing(&games.iter().map(with).collect_vec())
        })?;
    }
    Ok(smallest)
}
