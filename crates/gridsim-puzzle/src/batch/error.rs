//! Why not every game was answered.

use std::error::Error;
use std::{fmt, io};

use crate::{InputError, Lang, words};

/// Why [`solve_all`](super::solve_all) stopped early.
#[derive(Debug)]
#[non_exhaustive]
pub enum SolveError {
    /// A game could not be read. The answers before it have been written.
    Input(InputError),
    /// The answers could not be written.
    Output(io::Error),
}

impl SolveError {
    /// What to tell the user; nothing, if the answers' reader has only stopped listening.
    pub fn report(&self, lang: Lang) -> Option<String> {
        match self {
            Self::Input(error) => Some(error.report(lang)),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Self::Output(error) => Some(words::cannot_write(error).get(lang).to_owned()),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Output(error) => words::cannot_write(error).fmt(f),
        }
    }
}

impl Error for SolveError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Input(_) => None,
            Self::Output(error) => Some(error),
        }
    }
}

impl From<InputError> for SolveError {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for SolveError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
