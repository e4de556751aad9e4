//! Why there is no replay.

use gridsim_puzzle::{Lang, Text};

/// A replay that is refused, with what to do instead. `Display` shows the English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReplayError(pub(crate) Text);

impl ReplayError {
    /// What is wrong.
    pub fn message(&self, lang: Lang) -> &str {
        self.0.get(lang)
    }
}
