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

use std::borrow::Cow;

use regex_lite::Regex;

pub use self::judge::judge;
pub use self::options::{Interrupt, Options, Submission};
use crate::Error;

const MIB: u64 = 1 << 20;

/// Compiles one of this module's own patterns.
fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid regular expression")
}

/// UTF-8 or, by its mark, UTF-16; failing that CP949 (here called `EUC_KR`), as Korean Windows writes.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => encoding_rs::EUC_KR.decode(bytes).0,
    }
}

fn folder_failed(error: std::io::Error) -> Error {
    Error::Unable(words::folder_failed(&error))
}
