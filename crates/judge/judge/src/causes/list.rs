//! Tries each cause in turn, until one explains why a game fails.

use gridsim_runner::Error;

use crate::causes::explanation::Explanation;
use crate::causes::{
    crash, divergence, mistake, rule, shared_list, too_large, too_slow, unclear, unsteady,
    wrong_problem,
};
use crate::evidence::collection::{Evidence, Stopped};
use crate::evidence::example::Example;
use crate::known_failure::KnownFailure;
use crate::options::Options;
use crate::problem::Game;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;

/// It gives `None` if the evidence does not show it.
type Cause = fn(&mut Evidence) -> Result<Option<Explanation>, Stopped>;

/// Those that are no fault of the play come first, as they would make any rule look guilty. Of the
/// others, what was seen comes before what is inferred.
const CAUSES: &[Cause] = &[
    wrong_problem::find,
    too_slow::find,
    too_large::find,
    shared_list::find,
    crash::find,
    divergence::find,
    mistake::find,
    rule::find,
];

/// `first` has failed, after the games that `passed`.
pub(crate) fn explain(
    harness: &mut Harness,
    options: &Options,
    known: &mut KnownFailure,
    mut passed: Vec<(Game, Outcome)>,
    first: &Example,
) -> Result<(), Error> {
    loop {
        let trusted_quick_runs = harness.trusts_quick_runs;
        let trials = Trials::new(harness, &passed, &first.game, &first.outcome);
        match first_that_holds(Evidence::begin(trials, options, known, first.clone())?) {
            Ok(explanation) => explanation.note(harness, known),
            Err(Stopped::Unsteady(game, runs)) => {
                return unsteady::explain(harness, known, &[game], *runs);
            }
            Err(Stopped::Error(error)) => return Err(error),
        }
        if trusted_quick_runs == harness.trusts_quick_runs {
            known.find_endless_loop(harness)?;
            return known.add_tool_notes(harness);
        }
        // Quick runs have proved false on the way, and so has all that was learnt from them.
        passed.retain(|(_, outcome)| !outcome.run.is_provisional);
    }
}

fn first_that_holds(mut evidence: Evidence) -> Result<Explanation, Stopped> {
    for cause in CAUSES {
        if let Some(explanation) = cause(&mut evidence)? {
            return Ok(explanation);
        }
    }
    unclear::explain(&mut evidence)
}
