//! A program that does not always do the same on the same input.

use gridsim_runner::Error;

use crate::finding::Finding;
use crate::games::plain::plain_games;
use crate::known_failure::KnownFailure;
use crate::problem::Game;
use crate::runs::confirm::repeat;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::tuning::REPEATS_IN_DOUBT;

/// The two `runs` on `games` disagree, and the first fails.
///
/// Shrinking needs steady outcomes, so only one small game is tried in place of these.
pub(crate) fn explain(
    harness: &mut Harness,
    known: &mut KnownFailure,
    games: &[Game],
    runs: [Outcome; 2],
) -> Result<(), Error> {
    note(harness, known, games, runs);
    harness.trusts_quick_runs = false;
    for small in plain_games(harness.problem).chunks(1).take(usize::from(harness.shrinks)) {
        let first = harness.run_fresh(small)?;
        if let Some(second) = repeat(harness, small, &first, REPEATS_IN_DOUBT)? {
            let runs = if first.failed() { [first, second] } else { [second, first] };
            note(harness, known, small, runs);
        }
    }
    known.add_tool_notes(harness)
}

fn note(
    harness: &Harness,
    known: &mut KnownFailure,
    games: &[Game],
    [failing, other]: [Outcome; 2],
) {
    let other = Box::new(harness.counterexample(games, other));
    known.note(harness, games, failing, Finding::Unsteady { other });
}
