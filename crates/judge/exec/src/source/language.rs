//! What is known of a language, wherever its programs are run.

use std::time::Duration;

use gridsim_runner::Limits;

use super::syntax::Syntax;

/// A language that sources are written in.
#[derive(Debug)]
pub struct Language {
    pub(crate) syntax: Syntax,
    pub(crate) limits: Limits,
    pub(crate) contest_time: fn(Duration) -> Duration,
    /// Whether its stack traces end with the call that failed, rather than begin with it.
    pub(crate) lists_innermost_call_last: bool,
}

impl Language {
    /// What a program may use for one game, unless the user says otherwise.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// What Baekjoon allows, where it allows C++ `time`.
    pub fn contest_time(&self, time: Duration) -> Duration {
        (self.contest_time)(time)
    }
}
