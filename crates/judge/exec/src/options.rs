//! What the caller gives the judge.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gridsim_puzzle::Lang;

use crate::inquiry::Limits;
use crate::inquiry::brief::DEFAULT_GAMES;
use crate::{Form, OtherProblem};

/// What is to be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// A Python, C++, C, Java or Rust file, told by its extension.
    Source(PathBuf),
    /// A program and its arguments. Relative paths start from the current directory.
    Command(Vec<OsString>),
}

/// How to judge. Start from [`Options::default`]; a limit left at `None` suits the language.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same games.
    pub seed: u64,
    /// How many aimed games to run.
    pub games: usize,
    /// Games to run first: a file, `-` for standard input, or a folder of `NAME.in` and
    /// `input*.txt` files.
    pub cases: Option<PathBuf>,
    /// The language in which a game to be pasted is asked for.
    pub lang: Lang,
    /// The form that the program takes; `None` finds it by trying.
    pub form: Option<Form>,
    /// Where the program reads its game, if that cannot be seen in its source.
    pub input_file: Option<PathBuf>,
    /// Problems that the program, or a file among the `cases`, may be meant for instead.
    pub other_problems: Vec<OtherProblem>,
    /// Time by the clock, for one game.
    pub time_limit: Option<Duration>,
    /// Bytes of memory.
    pub memory_limit: Option<u64>,
    /// Bytes of output.
    pub output_limit: Option<u64>,
    /// Whether to build C and C++ with the address and undefined-behaviour checks.
    pub sanitize: bool,
    /// How many games run at once; `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Set it to stop early, leaving nothing behind.
    pub interrupt: Interrupt,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            games: DEFAULT_GAMES,
            cases: None,
            lang: Lang::default(),
            form: None,
            input_file: None,
            other_problems: Vec::new(),
            time_limit: None,
            memory_limit: None,
            output_limit: None,
            sanitize: false,
            threads: None,
            interrupt: Interrupt::new(),
        }
    }
}

impl Options {
    pub(super) fn threads(&self) -> NonZeroUsize {
        self.threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub(super) fn limits_or(&self, defaults: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(defaults.time),
            memory: self.memory_limit.unwrap_or(defaults.memory),
            output: self.output_limit.unwrap_or(defaults.output),
        }
    }
}

/// A flag that stops every program and compiler started with it. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for everything to stop. Safe to call from a signal handler.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`set`](Self::set) was called on any clone.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
