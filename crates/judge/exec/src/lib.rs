//! Runs someone's program for the inquiry: built once, then started on one input after another,
//! leaving nothing behind.
//!
//! This is no sandbox. It guards against accidents (a hang, a flood, a leak), not against intent.
//! The sources in `guests/` run inside the program's own process.

mod calls;
mod capture;
mod command;
mod compile;
mod crew;
mod files;
mod host;
mod judge;
mod lexer;
mod options;
mod own_cases;
mod planting;
mod platform;
mod pool;
mod probe;
mod program;
mod recipe;
mod save;
mod supervise;
#[cfg(test)]
mod tests;
mod words;
mod worker;

use std::fs;
use std::path::{self, Path};

pub use self::judge::judge;
pub use self::options::{Interrupt, Options, Submission};
use crate::Error;
use crate::source::{Language, MIB, Source, decode};

/// Contests allow far more stack than a shell does. This is half the usual memory limit, so that
/// endless recursion is a crash.
const CONTEST_STACK: u64 = 256 * MIB;

fn read_source(path: &Path) -> Result<Source, Error> {
    let unreadable = |error| Error::Unable(words::unreadable(path, &error));
    fs::metadata(path).map_err(unreadable)?;
    let language =
        Language::of(path).ok_or_else(|| Error::Unable(words::unknown_language(path)))?;
    let source = Source::new(path, language, &decode(&fs::read(path).map_err(unreadable)?));
    Ok(Source { path: path::absolute(path).map_err(unreadable)?, ..source })
}

fn folder_failed(error: std::io::Error) -> Error {
    Error::Unable(words::folder_failed(&error))
}
