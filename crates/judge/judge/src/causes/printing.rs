//! The answers are right, but are laid out wrongly or stand among debug prints. The judge notes that
//! and reads past it, so that it does not hide a fault of the play.

use std::slice;

use gridsim_puzzle::judging::Form;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::comparison::Comparison;
use crate::finding::Finding;
use crate::games::plain::plain_games;
use crate::known_failure::KnownFailure;
use crate::problem::Game;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::verdict::Verdict;

/// `outcome` has failed on `game`. Returns it as it is read from now on.
pub(crate) fn allow_for(
    harness: &mut Harness,
    known: &mut KnownFailure,
    game: &Game,
    outcome: Outcome,
) -> Result<Outcome, Error> {
    let form = harness.form;
    let expected = form.output([game.answer()]);
    if harness.comparison != Comparison::Exact || !outcome.is_misshapen(&expected) {
        return Ok(outcome);
    }
    let plain = plain_games(harness.problem);
    let time = harness.short_time(&outcome);
    let outcomes = harness.try_each(&plain.chunks(1).collect_vec(), time, Verdict::met_a_limit)?;
    let runs = plain.iter().zip(&outcomes).chain([(game, &outcome)]).collect_vec();
    let comparison = best_comparison(form, &runs);

    let fails_only_by_printing = |game: &Game, it: &Outcome| {
        it.failed() && it.gives(&form.output([game.answer()]), comparison)
    };
    let shown = if harness.shrinks { &runs[..] } else { &runs[runs.len() - 1..] };
    if let Some((shown, _)) =
        shown.iter().copied().find(|(game, it)| fails_only_by_printing(game, it))
    {
        let fresh = harness.run_fresh(slice::from_ref(shown))?;
        if fails_only_by_printing(shown, &fresh) {
            let finding = if comparison == Comparison::Numbers {
                Finding::Layout
            } else {
                Finding::DebugOutput
            };
            known.note(harness, slice::from_ref(shown), fresh, finding);
            harness.comparison = comparison;
        }
    }
    Ok(Outcome::of(outcome.run, &expected, harness.comparison))
}

/// The comparison that finds the most right answers; of equals, the strictest.
fn best_comparison(form: Form, runs: &[(&Game, &Outcome)]) -> Comparison {
    let misses = |&comparison: &Comparison| {
        runs.iter()
            .filter(|(game, it)| !it.gives(&form.output([game.answer()]), comparison))
            .count()
    };
    Comparison::ALL.into_iter().min_by_key(misses).unwrap_or(Comparison::Exact)
}
