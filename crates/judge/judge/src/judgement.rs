//! The way in: a program to judge, and the report on it.

use gridsim_runner::{BuildError, Error, Runner};

use crate::options::Options;
use crate::problem::Problem;
use crate::progress::Progress;
use crate::report::Report;
use crate::runs::harness::Harness;
use crate::{find_failure, words};

/// Judges the program that `build` makes ready to run. `listener` hears of progress, perhaps on
/// several threads.
///
/// A program that fails, or does not compile, is no error but a [`Report`] that says how. Nor is an
/// interruption, once a game has failed: the report then holds what was known.
pub fn judge<R: Runner>(
    problem: &'static Problem,
    build: impl FnOnce() -> Result<R, BuildError>,
    options: &Options,
    listener: impl Fn(Progress<'_>) + Sync,
) -> Result<Report, Error> {
    check(problem, options)?;
    listener(Progress::Stage(&words::BUILDING, 1));
    match build() {
        Ok(mut runner) => find_failure::run(Harness::new(problem, &mut runner, &listener), options),
        Err(BuildError::Compile { output, listing }) => {
            Ok(Report::not_built(problem, output, listing))
        }
        Err(BuildError::Other(error)) => Err(error),
    }
}

fn check(problem: &Problem, options: &Options) -> Result<(), Error> {
    let mut own = options.own.iter().flatten().peekable();
    if options.games == 0 && own.peek().is_none() {
        return Err(Error::Unable(words::NO_GAMES));
    }
    match own.find(|game| game.problem().name != problem.name) {
        Some(game) => Err(Error::Unable(words::game_of_another_problem(game.problem().name))),
        None => Ok(()),
    }
}
