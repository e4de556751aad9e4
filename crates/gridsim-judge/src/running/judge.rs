//! A judgement with real processes: read the user's games, build, and inquire.

use gridsim_puzzle::judging::Judgeable;

use super::pool::Pool;
use super::probe::ProbeBuild;
use super::program::{PrepareError, Program};
use super::{Options, Submission, own_cases, read_source, words};
use crate::inquiry::{Brief, inquire};
use crate::{Error, Progress, Report};

/// Judges a program on the problem `G`. `listener` hears of progress, from several threads.
///
/// A program that fails is no error, but a [`Report`] that says how. Nor is an interruption, once a
/// game has failed: see [`Report::was_interrupted`].
pub fn judge<G: Judgeable>(
    submission: &Submission,
    options: &Options,
    listener: impl Fn(Progress<'_>) + Sync,
) -> Result<Report<G>, Error> {
    let brief = Brief {
        seed: options.seed,
        games: options.games,
        own: own_cases::read(options, &listener)?,
        form: options.form,
        other_problems: options.other_problems.clone(),
    };
    brief.check()?;
    listener(Progress::Stage(&words::BUILDING, 1));
    let probe = ProbeBuild::new(submission, options);
    match Program::prepare(submission, options) {
        Ok(program) => {
            inquire(&mut Pool::new(program, probe, submission, options)?, &brief, listener)
        }
        Err(PrepareError::Compile(output)) => {
            let source = match submission {
                Submission::Source(path) => read_source(path).ok(),
                Submission::Command(_) => None,
            };
            Ok(Report::not_built(output, source.map(|it| it.listing())))
        }
        Err(PrepareError::Other(error)) => Err(error),
    }
}
