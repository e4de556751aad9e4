//! Why there is no replay.

use std::fmt;

use gridsim_puzzle::{Lang, Text};

/// A replay that is refused, with what to do instead. `Display` shows the English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayError(pub(crate) Text);

impl ReplayError {
    /// What is wrong.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.get(lang)
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<ReplayError> for Text {
    fn from(error: ReplayError) -> Self {
        error.0
    }
}

impl std::error::Error for ReplayError {}
