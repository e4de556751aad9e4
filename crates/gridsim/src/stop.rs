//! Why a command does not simply succeed.

use gridsim_puzzle::{InputError, SolveError, Text};
use gridsim_replay::WriteError;

use crate::language::{lang, say};

pub(crate) enum Stop {
    /// The judged program failed, or a game is outside the contest's limits. That has been printed.
    Failed,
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

impl From<Text> for Stop {
    fn from(text: Text) -> Self {
        Self::Unable(say(&text))
    }
}

impl From<InputError> for Stop {
    fn from(error: InputError) -> Self {
        Self::BadInput(error.report(lang()))
    }
}

impl From<SolveError> for Stop {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Input(error) => error.into(),
            _ => error.report(lang()).map_or(Self::ClosedPipe, Self::Unable),
        }
    }
}

impl From<WriteError> for Stop {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::ClosedPipe => Self::ClosedPipe,
            WriteError::Unable(text) => text.into(),
        }
    }
}

impl From<gridsim_runner::Error> for Stop {
    fn from(error: gridsim_runner::Error) -> Self {
        match error {
            gridsim_runner::Error::Interrupted => Self::Interrupted,
            gridsim_runner::Error::Unable(text) => text.into(),
        }
    }
}
