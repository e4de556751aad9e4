//! Judges someone's program on any [`Judgeable`](gridsim_puzzle::judging::Judgeable) problem.
//!
//! [`judge`] runs it on aimed games. If one fails, it finds the smallest game that fails in the same
//! way, and what the evidence says of the cause: a [`Failure`]. [`generate`] makes such games.
//!
//! This is no sandbox: the program runs with the caller's rights.
//!
//! The reasoning is in [`inquiry`], which starts no process. That part builds for WebAssembly too.

mod error;
pub mod inquiry;
#[cfg(not(target_family = "wasm"))]
mod running;
#[doc(hidden)]
pub mod script;
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod source;

pub use error::Error;
pub use inquiry::brief::{OtherProblem, Progress};
pub use inquiry::failure::{
    Contrast, Counterexample, Failure, Slowness, Suspects, Tally, Threshold,
};
pub use inquiry::form::Form;
pub use inquiry::generate::generate;
pub use inquiry::outcome::Verdict;
pub use inquiry::report::{Appendix, Peak, Report};
pub use inquiry::watching::divergence::{Divergence, Location};
#[cfg(not(target_family = "wasm"))]
pub use running::{Interrupt, Options, Submission, judge};
