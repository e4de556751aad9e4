//! Someone's program: built once, then run on one input after another, leaving nothing behind.
//!
//! This is no sandbox. It guards against accidents (a hang, a flood, a leak), not against intent.

mod capture;
mod command;
mod compile;
mod error;
mod files;
mod java;
mod language;
mod lexer;
mod openings;
mod platform;
mod recipe;
mod source;
mod supervise;
#[cfg(test)]
mod tests;
mod words;
mod worker;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridsim_puzzle::Text;
use regex_lite::Regex;
use tempfile::TempDir;

pub use error::Error;
pub(crate) use error::PrepareError;
use recipe::Recipe;
pub(crate) use worker::Worker;

const MIB: u64 = 1 << 20;

/// What is to be judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// A Python, C++, C, Java or Rust file, told by its extension.
    Source(PathBuf),
    /// A program and its arguments. Relative paths start from the current directory.
    Command(Vec<OsString>),
}

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// Time by the clock, start-up included.
    pub time: Duration,
    /// Bytes of resident memory, children included; for a Java source, bytes of heap.
    pub memory: u64,
    /// Bytes of standard output, and as many again in files.
    pub output: u64,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With exit code 0.
    Finished,
    /// With another code or by a signal, which the text names.
    Crashed(Text),
    /// Stopped at [`Limits::time`].
    TimeLimit,
    /// Went past [`Limits::memory`], or was refused an allocation.
    MemoryLimit,
    /// Went past [`Limits::output`].
    OutputLimit,
}

/// What one run did.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output or, if that is blank, the output file it wrote.
    pub stdout: Vec<u8>,
    /// The start and end of its standard error, less temporary paths, addresses and process ids.
    pub stderr: String,
    /// Time by the clock.
    pub elapsed: Duration,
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

/// A submission that is ready to run. Its folder goes when it and its workers are dropped.
#[derive(Debug)]
pub(crate) struct Program(Arc<Prepared>);

#[derive(Debug)]
struct Prepared {
    recipe: Recipe,
    interrupt: Interrupt,
    folder: TempDir,
}

impl Program {
    /// Compiles a source or finds a command. `sanitize` adds run-time checks to C and C++.
    pub(crate) fn prepare(
        submission: &Submission,
        sanitize: bool,
        interrupt: &Interrupt,
    ) -> Result<Self, PrepareError> {
        let folder = TempDir::with_prefix("gridsim-").map_err(Error::folder)?;
        let workshop = compile::Workshop { folder: folder.path(), interrupt };
        let recipe = match submission {
            Submission::Source(path) => workshop.build(path, sanitize)?,
            Submission::Command(_) if sanitize => {
                return Err(Error::Unable(words::CANNOT_SANITIZE).into());
            }
            Submission::Command(words) => command::recipe(words, &workshop)?,
        };
        Ok(Self(Arc::new(Prepared { recipe, interrupt: interrupt.clone(), folder })))
    }

    /// Limits that suit the program's language.
    pub(crate) fn default_limits(&self) -> Limits {
        self.0.recipe.limits
    }

    /// What the user should know about how the program is served.
    pub(crate) fn notes(&self) -> &[Text] {
        &self.0.recipe.files.notes
    }

    /// A runner with a folder of its own; make one for each thread.
    pub(crate) fn worker(&self) -> Result<Worker, Error> {
        Worker::new(Arc::clone(&self.0))
    }
}

/// Compiles one of this module's own patterns.
fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid regular expression")
}
