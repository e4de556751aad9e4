//! Runs someone's program and judges it.

mod program;

pub use program::{
    Ending, Error, Interrupt, Limits, PrepareError, Program, Run, Submission, Worker,
};
