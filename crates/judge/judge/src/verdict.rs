//! The verdicts that a contest would give.

use gridsim_runner::{Ending, Run};

use crate::comparison::Comparison;

/// The judge's word on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(crate) fn of(run: &Run, expected: &str, comparison: Comparison) -> Self {
        match run.ending {
            Ending::Finished if comparison.finds(expected, &run.stdout) => Self::Accepted,
            Ending::Finished if run.error_lines.is_empty() => Self::WrongAnswer,
            Ending::Finished | Ending::Crashed(_) => Self::RuntimeError,
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }

    pub(crate) fn failed(self) -> bool {
        self != Self::Accepted
    }

    /// Whether the run went on until it met a limit. Such runs are slow, and which limit they meet first
    /// is a race.
    pub(crate) fn met_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || (self.met_a_limit() && other.met_a_limit())
    }
}
