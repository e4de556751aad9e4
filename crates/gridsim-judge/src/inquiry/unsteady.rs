//! A program that does not always do the same on the same input.

use gridsim_puzzle::judging::Judgeable;

use super::confirm::{REPEATS_IN_DOUBT, repeat};
use super::findings::Findings;
use super::harness::Harness;
use super::outcome::Outcome;
use super::probing;
use crate::{Error, Failure};

/// Shrinking needs steady outcomes, so only one small game is tried in place of these.
pub(super) fn explain<G: Judgeable>(
    harness: &mut Harness,
    findings: &mut Findings<G>,
    games: &[G],
    failing: Outcome,
    other: Outcome,
) -> Result<(), Error> {
    note(harness, findings, games, [failing, other]);
    harness.trusts_quick_runs = false;
    for small in probing::telling_games::<G>().chunks(1).take(1) {
        let first = harness.run_fresh(small)?;
        if let Some(second) = repeat(harness, small, &first, REPEATS_IN_DOUBT)? {
            let runs = if first.failed() { [first, second] } else { [second, first] };
            note(harness, findings, small, runs);
        }
    }
    findings.gather_clues(harness)
}

fn note<G: Judgeable>(
    harness: &Harness,
    findings: &mut Findings<G>,
    games: &[G],
    [failing, other]: [Outcome; 2],
) {
    let other = Box::new(harness.counterexample(games, other));
    findings.note(harness, games, failing, Failure::Unsteady { other });
}
