//! Why a command stopped short.

use std::io;
use std::path::Path;

use gridsim_puzzle::{InputError, SolveError, Text};
use gridsim_replay::ReplayError;

use crate::words;

pub(crate) enum Stop {
    /// The job could not be done: what to say.
    Unable(String),
    /// The same, because of the input's text.
    BadInput(String),
    /// The command line was empty: the help to show.
    NoCommand(String),
    /// Whoever read our output has had enough.
    ClosedPipe,
    Interrupted,
}

impl Stop {
    pub(crate) fn from_writing(path: Option<&Path>, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => words::cannot_write(path, error).into(),
        }
    }
}

impl From<Text> for Stop {
    fn from(text: Text) -> Self {
        Self::Unable(words::say(&text))
    }
}

impl From<InputError> for Stop {
    fn from(error: InputError) -> Self {
        Self::BadInput(error.report(words::lang()))
    }
}

impl From<SolveError> for Stop {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Input(error) => error.into(),
            _ => error.report(words::lang()).map_or(Self::ClosedPipe, Self::Unable),
        }
    }
}

impl From<ReplayError> for Stop {
    fn from(error: ReplayError) -> Self {
        Self::Unable(error.message(words::lang()).to_owned())
    }
}

impl From<gridsim_judge::Error> for Stop {
    fn from(error: gridsim_judge::Error) -> Self {
        match error {
            gridsim_judge::Error::Interrupted => Self::Interrupted,
            _ => Self::Unable(error.message(words::lang()).to_owned()),
        }
    }
}
