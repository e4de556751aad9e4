//! All that the inquiry asks of whoever runs the program.

use std::time::Duration;

use gridsim_puzzle::Text;

use super::{Listing, words};
use crate::Error;

/// Runs one program, each time as if it had never run before.
pub trait Runner {
    /// What the program may use for one game.
    fn limits(&self) -> Limits;

    /// Returns the jobs' runs in order. It shows each run to `stop`, with the job's place, and may
    /// leave out those after the first for which that is `true`.
    fn run(&mut self, jobs: &[Job], start: Start, stop: Stop) -> Result<Vec<Run>, Error>;

    /// Says that [`Self::watch`] will be called soon.
    fn prepare_to_watch(&mut self) {}

    /// As [`Self::run`], but with a probe in the program, which takes the order that comes with each
    /// job and fills [`Run::log`]. `docs/watching.md` gives the form of both.
    fn watch(&mut self, _jobs: &[(Job, String)], _stop: Stop) -> Result<Watched, Error> {
        Ok(Watched::Unable(words::NO_PROBE))
    }

    /// The program's text, if it is known.
    fn listing(&self) -> Option<Listing> {
        None
    }

    /// What is known of the program besides its output. With an `input`, it may take the time to
    /// run it on that under checks.
    fn clues(&mut self, _input: Option<&str>) -> Result<Clues, Error> {
        Ok(Clues::default())
    }

    /// Why a contest might yet refuse the program, which has passed these jobs.
    fn caveats(&mut self, _heaviest: &[Job]) -> Result<Vec<Text>, Error> {
        Ok(Vec::new())
    }

    /// The time that a contest gives this program, where it gives a C++ program `time`.
    fn contest_time(&self, time: Duration) -> Duration {
        time
    }
}

/// Hears of each run as it ends, perhaps on another thread.
pub type Stop<'a> = &'a (dyn Fn(usize, &Run) -> bool + Sync);

/// What came of [`Runner::watch`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Watched {
    /// The jobs' runs. No verdict rests on them.
    Runs(Vec<Run>),
    /// The program can have no probe, for this reason: a clause.
    Unable(Text),
}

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
#[non_exhaustive]
pub struct Job {
    /// What the program reads.
    pub input: String,
    /// When to stop it.
    pub time: Duration,
}

/// How a run is to be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// In the quickest way. No verdict rests on such a run alone.
    Quick,
    /// As a contest would, and with its memory measured.
    Fresh,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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

    pub(crate) fn printed_nothing(&self) -> bool {
        self.ending == Ending::Finished && self.stdout.trim().is_empty()
    }
}

/// What tools say of a program.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Clues {
    /// The compiler's warnings about likely bugs, a line each.
    pub warnings: Vec<String>,
    /// What a run under checks found, and where.
    pub checks: Vec<String>,
    /// What the user might do about the way that the program is run.
    pub advice: Option<Text>,
}
