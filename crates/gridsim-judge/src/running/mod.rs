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
mod encoding;
mod files;
mod host;
mod judge;
mod language;
mod lexer;
mod messages;
mod options;
mod own_cases;
mod planting;
mod platform;
mod pool;
mod probe;
mod program;
mod recipe;
mod save;
mod source;
mod supervise;
#[cfg(test)]
mod tests;
mod words;
mod worker;

use regex_lite::Regex;

use self::encoding::{decode, decode_messages};
pub use self::judge::judge;
pub use self::options::{Interrupt, Options, Submission};
use crate::Error;

const MIB: u64 = 1 << 20;
/// Contests allow far more stack than a shell does. This is half the usual memory limit, so that
/// endless recursion is a crash.
const CONTEST_STACK: u64 = 256 * MIB;

/// Compiles one of this module's own patterns.
fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid regular expression")
}

fn folder_failed(error: std::io::Error) -> Error {
    Error::Unable(words::folder_failed(&error))
}
