//! The reasoning of a judgement: which games to run, and what their outcomes show.
//!
//! It knows no process, thread, clock, file, language or problem. To judge programs that run in
//! some other way than [`judge`](crate::judge) runs them, implement [`Runner`] and call [`inquire`].
//!
//! ```
//! use gridsim_judge::inquiry::{Brief, Ending, Job, Limits, Run, Runner, Start, Stop, inquire};
//! use gridsim_judge::{Error, Verdict};
//!
//! struct Pessimist;
//!
//! impl Runner for Pessimist {
//!     fn limits(&self) -> Limits {
//!         Limits { time: std::time::Duration::from_secs(1), memory: 1 << 20, output: 1 << 20 }
//!     }
//!
//!     fn run(&mut self, jobs: &[Job], _: Start, _: Stop) -> Result<Vec<Run>, Error> {
//!         Ok(jobs.iter().map(|_| Run::new(Ending::Finished, "-1".to_owned())).collect())
//!     }
//! }
//!
//! let report = inquire::<new_game_2::Game>(&mut Pessimist, &Brief::default(), |_| {})?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! # Ok::<(), Error>(())
//! ```

pub(crate) mod brief;
mod confirm;
mod coverage;
mod diagnosis;
pub(crate) mod failure;
mod features;
mod findings;
pub(crate) mod form;
pub(crate) mod generate;
mod harness;
mod lab;
mod leftovers;
mod listing;
pub(crate) mod outcome;
mod plan;
mod probing;
pub(crate) mod reading;
pub(crate) mod report;
mod runner;
mod search;
mod shrink;
mod testing;
mod unsteady;
pub(crate) mod watching;
mod words;

use gridsim_puzzle::judging::Judgeable;

pub use self::brief::Brief;
use self::harness::Harness;
pub use self::listing::Listing;
pub use self::runner::{Clues, Ending, Job, Limits, Run, Runner, Start, Stop, Watched};
use crate::{Error, Progress, Report};

/// Judges the program that `runner` runs. `listener` hears of progress.
///
/// A program that fails is no error, but a [`Report`] that says how. Nor is an interruption, once a
/// game has failed: the report then holds what was known.
pub fn inquire<G: Judgeable>(
    runner: &mut dyn Runner,
    brief: &Brief<G>,
    listener: impl Fn(Progress<'_>) + Sync,
) -> Result<Report<G>, Error> {
    brief.check()?;
    testing::run(Harness::new(runner, &listener), brief)
}
