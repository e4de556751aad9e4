//! What the caller may set, and what it hears while it waits.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use gridsim_puzzle::Text;

use crate::Interrupt;
use crate::program::Limits;

/// How to judge. Start from [`Options::default`]; a limit left at `None` suits the language.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same games.
    pub seed: u64,
    /// How many aimed games to run.
    pub games: usize,
    /// A folder of `NAME.in` files to run first.
    pub cases: Option<PathBuf>,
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
            games: 200,
            cases: None,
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
    pub(crate) fn limits_or(&self, defaults: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(defaults.time),
            memory: self.memory_limit.unwrap_or(defaults.memory),
            output: self.output_limit.unwrap_or(defaults.output),
        }
    }
}

/// News from a judge at work.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A stage begins: its name, and about how many runs it takes.
    Stage(&'a Text, usize),
    /// The program has run once more.
    Ran,
    /// Something that the user should know.
    Note(&'a Text),
}

pub(crate) type Listener<'a> = &'a (dyn Fn(Progress<'_>) + Sync);
