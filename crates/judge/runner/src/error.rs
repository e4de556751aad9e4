//! Why a program could not be judged.

use std::fmt;

use gridsim_puzzle::{Lang, Text};

use crate::listing::Listing;

static INTERRUPTED: Text = Text::fixed("Interrupted.", "중단했습니다.");

/// The job could not be done. This is never a verdict on the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// The judge was asked to stop before any game had failed.
    Interrupted,
    /// Something stands in the way; the text says what, and how to mend it.
    Unable(Text),
}

impl Error {
    /// What to tell the user.
    pub fn message(&self, lang: Lang) -> &str {
        match self {
            Self::Interrupted => INTERRUPTED.get(lang),
            Self::Unable(text) => text.get(lang),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Lang::En).fmt(f)
    }
}

impl std::error::Error for Error {}

/// Why there is no program to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildError {
    /// The source is at fault, which is a verdict.
    Compile {
        /// What the compiler said.
        output: String,
        /// The source that it speaks of.
        listing: Listing,
    },
    /// The job could not be done.
    Other(Error),
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}
