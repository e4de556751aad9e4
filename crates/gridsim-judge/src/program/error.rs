//! Why a program could not be prepared or run.

use std::{fmt, io};

use gridsim_puzzle::{Lang, Text};

use super::words;

/// The job could not be done. This is never a verdict on the program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The [`Interrupt`](super::Interrupt) was set.
    Interrupted,
    /// Something stands in the way; the text says what, and how to mend it.
    Unable(Text),
}

impl Error {
    /// What to tell the user.
    pub fn message(&self, lang: Lang) -> &str {
        match self {
            Self::Interrupted => words::INTERRUPTED.get(lang),
            Self::Unable(text) => text.get(lang),
        }
    }

    pub(super) fn folder(error: io::Error) -> Self {
        Self::Unable(words::folder_failed(&error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Lang::En).fmt(f)
    }
}

impl std::error::Error for Error {}

/// Why a submission did not become a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PrepareError {
    /// The source is at fault: this is what the compiler said of it.
    Compile(String),
    /// The job could not be done.
    Other(Error),
}

impl From<Error> for PrepareError {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl fmt::Display for PrepareError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Compile(output) => output.fmt(f),
            Self::Other(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for PrepareError {}
