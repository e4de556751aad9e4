//! An input on which a program fails.

use gridsim_puzzle::Text;

use crate::verdict::Verdict;

/// A longer input is not shown whole.
const MOST_LINES_SHOWN: usize = 40;

/// An input, and what the program made of it in a fresh process.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The word on this run.
    pub verdict: Verdict,
    /// What the program was given.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// Its output; of a long one, the start and the end.
    pub got: String,
    /// Its standard error.
    pub stderr: String,
    pub(crate) crash: Option<Text>,
    pub(crate) error_lines: Vec<String>,
}

impl Counterexample {
    /// Whether a terminal is shown all of its input.
    pub fn is_short(&self) -> bool {
        self.input.lines().count() <= MOST_LINES_SHOWN
    }
}
