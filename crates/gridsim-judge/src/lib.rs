//! Judges someone's program on any [`Judgeable`](gridsim_puzzle::judging::Judgeable) problem.
//!
//! [`judge`] runs it on aimed games. If one fails, it finds the smallest game that fails in the same
//! way, and the rule that the program most likely breaks. [`generate`] makes such games.
//!
//! This is no sandbox: the program runs with the caller's rights.

mod diagnosis;
mod features;
mod form;
mod generate;
mod harness;
mod inquiry;
mod judge;
mod leftovers;
mod options;
mod outcome;
mod own_cases;
mod plan;
mod program;
mod report;
mod shrink;
mod words;

pub use generate::generate;
pub use judge::judge;
pub use options::{Options, Progress};
pub use outcome::Verdict;
pub use program::{Error, Interrupt, Submission};
pub use report::{Appendix, Report};
