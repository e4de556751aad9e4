//! One run of a program: what it is given, and what it did.

use std::time::Duration;

use gridsim_puzzle::Text;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Time by the clock, start-up included.
    pub time: Duration,
    /// Bytes of memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: u64,
}

/// One run to be made.
#[derive(Clone, Debug)]
pub struct Job {
    /// What the program reads.
    pub input: String,
    /// When to stop it.
    pub time: Duration,
}

/// How a run is to be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In the quickest way. No verdict rests on such a run alone.
    Quick,
    /// As a contest would, and with its memory measured.
    Fresh,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Without an error.
    Finished,
    /// With an error, which the text names.
    Crashed(Text),
    /// It was stopped at [`Job::time`].
    TimeLimit,
    /// It went past [`Limits::memory`], or was refused an allocation.
    MemoryLimit,
    /// It went past [`Limits::output`].
    OutputLimit,
}

/// What one run did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it gave as its answer.
    pub stdout: String,
    /// Its standard error, less all that differs from one run to the next.
    pub stderr: String,
    /// The line or two of that which say what went wrong, and where. With these, a wrong answer
    /// counts as a crash though the run has finished, as when one of its threads dies.
    pub error_lines: Vec<String>,
    /// Time by the clock.
    pub elapsed: Duration,
    /// The most bytes that it held, if that was measured.
    pub memory: Option<u64>,
    /// Whether a fresh start might have ended otherwise, as when it shared an interpreter.
    pub is_provisional: bool,
    /// What its probe wrote, if it was watched.
    pub log: String,
}

impl Run {
    /// A run of which nothing else is known yet.
    pub fn new(ending: Ending, stdout: String) -> Self {
        Self {
            ending,
            stdout,
            stderr: String::new(),
            error_lines: Vec::new(),
            elapsed: Duration::ZERO,
            memory: None,
            is_provisional: false,
            log: String::new(),
        }
    }

    /// Whether it ended well, with no answer on its standard output.
    pub fn printed_nothing(&self) -> bool {
        self.ending == Ending::Finished && self.stdout.trim().is_empty()
    }
}
