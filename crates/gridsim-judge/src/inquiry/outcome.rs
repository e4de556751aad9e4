//! What one run comes to, set against the right answer.

use std::time::Duration;

use super::reading::{Reading, same_tokens};
use super::{Ending, Run};
use crate::Counterexample;

/// How much of each end of a long output is kept. The longest right answer is far shorter.
const KEPT_BYTES: usize = 8 << 10;

/// The judge's word on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every game got the right answer.
    Accepted,
    /// It ended well, but printed something else.
    WrongAnswer,
    /// It crashed, or its exit code was not 0.
    RuntimeError,
    /// It ran too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// Its name in JSON, such as `wrong-answer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    pub(super) fn of(run: &Run, expected: &str, reading: Reading) -> Self {
        match run.ending {
            Ending::Finished if reading.finds(expected, &run.stdout) => Self::Accepted,
            Ending::Finished if run.error_lines.is_empty() => Self::WrongAnswer,
            Ending::Finished | Ending::Crashed(_) => Self::RuntimeError,
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }

    pub(super) fn failed(self) -> bool {
        self != Self::Accepted
    }

    /// Such runs are slow, and which limit a runaway meets first depends on the limits.
    pub(super) fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub(super) fn is_like(self, other: Self) -> bool {
        self == other || (self.is_runaway() && other.is_runaway())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) run: Run,
}

impl Outcome {
    pub(super) fn of(run: Run, expected: &str, reading: Reading) -> Self {
        let verdict = Verdict::of(&run, expected, reading);
        Self { verdict, run: Run { stdout: ends_of(&run.stdout), ..run } }
    }

    pub(super) fn failed(&self) -> bool {
        self.verdict.failed()
    }

    pub(super) fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.run.elapsed
    }

    /// Whether it ended well, with `output` to be read in what it printed.
    pub(super) fn gives(&self, output: &str, reading: Reading) -> bool {
        !Verdict::of(&self.run, output, reading).failed()
    }

    /// Whether it is a wrong answer that differs from the right one in more than its numbers.
    pub(super) fn is_misshapen(&self, expected: &str) -> bool {
        let shape = |token: &str| token.parse::<i64>().is_err().then(|| token.to_owned());
        let shapes = self.run.stdout.split_whitespace().map(shape);
        self.verdict == Verdict::WrongAnswer && !shapes.eq(expected.split_whitespace().map(shape))
    }

    /// Whether two runs on one input disagree in a way that a stall cannot explain.
    pub(super) fn differs_from(&self, other: &Self, reading: Reading) -> bool {
        // Output that is not the answer may well vary, as a printed time does.
        let prints_otherwise = self.verdict == Verdict::WrongAnswer
            && reading == Reading::Exact
            && !same_tokens(&self.run.stdout, &other.run.stdout);
        !self.timed_out()
            && !other.timed_out()
            && (self.verdict != other.verdict || prints_otherwise)
    }

    pub(super) fn into_counterexample(self, input: String, expected: String) -> Counterexample {
        let Run { ending, stdout: got, stderr, error_lines, .. } = self.run;
        let crash = if let Ending::Crashed(how) = ending { Some(how) } else { None };
        Counterexample { verdict: self.verdict, input, expected, got, stderr, crash, error_lines }
    }
}

fn ends_of(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.to_owned();
    }
    let head = text.floor_char_boundary(KEPT_BYTES);
    let tail = text.floor_char_boundary(text.len() - KEPT_BYTES);
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}
