//! The course of a judgement: build, find the form, run until a game fails, then inquire.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use crate::features::Case;
use crate::form::Form;
use crate::harness::Harness;
use crate::inquiry::{Inquiry, Trial};
use crate::options::Listener;
use crate::outcome::Outcome;
use crate::program::{PrepareError, Program};
use crate::report::{Body, Coverage, Failure};
use crate::{
    Error, Options, Progress, Report, Submission, diagnosis, leftovers, own_cases, plan, words,
};

/// Games are run in rounds of this many, after a shorter first one.
const ROUND: usize = 24;
const FIRST_ROUND: usize = 4;
/// After a round, a program that takes batches gets up to this many of its games again, at once.
const BATCH_GAMES: usize = 10;

/// Judges a program on the problem `G`. `listener` hears of progress, from several threads.
///
/// A program that fails is no error, but a [`Report`] that says how.
pub fn judge<G: Judgeable>(
    submission: &Submission,
    options: &Options,
    listener: impl Fn(Progress<'_>) + Sync,
) -> Result<Report<G>, Error> {
    let listener: Listener = &listener;
    let own = options
        .cases
        .as_deref()
        .map(|folder| own_cases::read::<G>(folder, listener))
        .transpose()?;
    let own = own.unwrap_or_default();
    let total = own.len().saturating_add(options.games);
    if total == 0 {
        return Err(Error::Unable(words::NO_GAMES));
    }

    listener(Progress::Stage(&words::BUILDING, 1));
    let program = match Program::prepare(submission, options.sanitize, &options.interrupt) {
        Ok(program) => program,
        Err(PrepareError::Compile(output)) => {
            return Ok(Report { games_run: 0, body: Body::CompileError(output) });
        }
        Err(PrepareError::Other(error)) => return Err(error),
    };
    program.notes().iter().for_each(|note| listener(Progress::Note(note)));
    let mut harness = Harness::new(&program, options, listener)?;
    harness.find_form(&plan::probes::<G>())?;

    harness.begin(&words::TESTING, total);
    let aimed = (0..).flat_map(|block| plan::block::<G>(options.seed, block)).take(options.games);
    test(harness, own.into_iter().chain(aimed), options.seed)
}

fn test<G: Judgeable>(
    mut harness: Harness,
    mut cases: impl Iterator<Item = Case<G>>,
    seed: u64,
) -> Result<Report<G>, Error> {
    let (mut games_run, mut passed, mut coverage) =
        (0, Vec::new(), Coverage::new::<G>(harness.form));
    let mut round = cases.by_ref().take(FIRST_ROUND).collect_vec();
    while !round.is_empty() {
        let trials = round.iter().map(|case| std::slice::from_ref(&case.game)).collect_vec();
        let outcomes = harness.run(&trials, harness.limits.time, Outcome::failed)?;
        let batch = round.iter().take(BATCH_GAMES).map(|case| case.game.clone()).collect_vec();
        for (case, outcome) in round.into_iter().zip(outcomes) {
            games_run += 1;
            let trial = Trial { case, outcome };
            if trial.outcome.failed() {
                let inquiry = Inquiry::new(harness, passed, trial.clone());
                return Ok(Report {
                    games_run,
                    body: Body::Failed(diagnosis::inquire(inquiry, trial, seed)?.into()),
                });
            }
            coverage.add(&trial.case);
            // Later games add little as evidence, and memory should not grow with them.
            passed.extend((passed.len() < plan::BLOCK).then_some(trial));
        }
        if harness.form == Form::Batch && batch.len() > 1 {
            games_run += batch.len();
            let outcome = harness.run_one(&batch, harness.limits.time)?;
            if outcome.failed() {
                let (games, outcome) =
                    leftovers::shrink(&mut harness, batch, outcome, &plan::tiny_games(seed, 13))?;
                return Ok(Report {
                    games_run,
                    body: Body::Failed(Failure::left_over(&harness, games, outcome).into()),
                });
            }
        }
        round = cases.by_ref().take(ROUND).collect();
    }
    Ok(Report { games_run, body: Body::Accepted(coverage) })
}
