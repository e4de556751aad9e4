//! What is to be run, and how.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use gridsim_runner::{Limits, Text};

use crate::interrupt::Interrupt;
use crate::words;

/// What is to be run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    /// A Python, C++, C, Java or Rust file, told by its extension.
    Source(PathBuf),
    /// A program and its arguments. Relative paths start from the current directory.
    Command(Vec<OsString>),
}

/// How to run it. A limit left at `None` suits the language.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Where the program reads its game, if that cannot be seen in its source.
    pub input_file: Option<PathBuf>,
    /// Time by the clock, for one game.
    pub time_limit: Option<Duration>,
    /// Bytes of memory.
    pub memory_limit: Option<u64>,
    /// Bytes of output.
    pub output_limit: Option<u64>,
    /// Whether to build C and C++ with the address and undefined-behaviour checks.
    pub sanitize: bool,
    /// The interpreter for a Python source, in place of the usual one.
    pub python: Option<OsString>,
    /// How many games run at once; `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// Set it to stop early, leaving nothing behind.
    pub interrupt: Interrupt,
}

impl Options {
    pub(crate) fn threads(&self) -> NonZeroUsize {
        self.threads.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    pub(crate) fn limits_or(&self, defaults: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(defaults.time),
            memory: self.memory_limit.unwrap_or(defaults.memory),
            output: self.output_limit.unwrap_or(defaults.output),
        }
    }
}

/// A time limit as people type it: `2`, `1.5s` or `500ms`.
pub fn parse_time(text: &str) -> Result<Duration, Text> {
    let units = [("", 1.0), ("s", 1.0), ("ms", 1e-3)];
    let read = |(unit, worth)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * worth);
    let seconds = units.into_iter().find_map(read).filter(|it| (1e-3..=1e6).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(words::BAD_TIME)
}

/// A limit in bytes as people type it: MiB, or `64K`, `1G`.
pub fn parse_size(text: &str) -> Result<u64, Text> {
    let bytes =
        parse_size::Config::new().with_binary().with_default_factor(1 << 20).parse_size(text);
    bytes.ok().filter(|it| (1..1 << 50).contains(it)).ok_or(words::BAD_SIZE)
}
