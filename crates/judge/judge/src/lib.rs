//! Judges someone's program on any [`Judgeable`](gridsim_puzzle::judging::Judgeable) problem.
//!
//! [`judge`] runs it on aimed games. If one fails, it finds the smallest game that fails in the same
//! way, and what the evidence says of the cause: a [`Finding`]. [`generate`] makes such games.
//!
//! This crate knows no process, file or language. A [`Runner`](gridsim_runner::Runner) runs the program:
//!
//! ```
//! use std::time::Duration;
//!
//! use gridsim_judge::{Options, Problem, Verdict, judge};
//! use gridsim_runner::{Ending, Error, Job, Limits, Run, Runner, ShouldStop, Start};
//!
//! struct AlwaysMinusOne;
//!
//! impl Runner for AlwaysMinusOne {
//!     fn limits(&self) -> Limits {
//!         Limits { time: Duration::from_secs(1), memory: 1 << 20, output: 1 << 20 }
//!     }
//!
//!     fn run(&mut self, jobs: &[Job], _: Start, _: ShouldStop) -> Result<Vec<Run>, Error> {
//!         Ok(jobs.iter().map(|_| Run::new(Ending::Finished, "-1".to_owned())).collect())
//!     }
//! }
//!
//! let problem = Problem::of::<new_game_2::Game>();
//! let report = judge(problem, || Ok(AlwaysMinusOne), &Options::default(), |_| {})?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! # Ok::<(), Error>(())
//! ```

mod causes;
mod comparison;
mod counterexample;
mod evidence;
mod failure;
mod find_failure;
mod finding;
mod games;
mod judgement;
mod known_failure;
mod options;
mod problem;
mod problem_name;
mod progress;
mod ranking;
mod report;
mod runs;
mod tally;
mod tuning;
mod verdict;
mod watch;
mod words;

pub use self::counterexample::Counterexample;
pub use self::finding::{Contrast, Finding, Slowness, Suspects, Threshold};
pub use self::games::generate::generate;
pub use self::judgement::judge;
pub use self::options::Options;
pub use self::problem::{Game, Mistake, Problem};
pub use self::problem_name::find_problem;
pub use self::progress::Progress;
pub use self::report::Report;
pub use self::report::shell::Invocation;
pub use self::runs::harness::Peak;
pub use self::tally::Tally;
pub use self::verdict::Verdict;
