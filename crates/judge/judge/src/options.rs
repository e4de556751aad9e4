//! What the caller asks of a judgement.

use gridsim_puzzle::judging::Form;

use crate::problem::{Game, Problem};
use crate::tuning::DEFAULT_GAMES;

/// Which games to run.
#[derive(Clone, Debug)]
pub struct Options {
    /// The same seed gives the same games.
    pub seed: u64,
    /// How many aimed games to run.
    pub games: usize,
    /// The user's own inputs, which are run first: each one game, or a batch.
    pub own: Vec<Vec<Game>>,
    /// The form that the program takes; `None` finds it by trying.
    pub form: Option<Form>,
    /// Whether to report on the smallest failing game that can be found, and not on the first as it is.
    pub shrinks: bool,
    /// Problems that the program may be meant for instead.
    pub other_problems: Vec<&'static Problem>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            games: DEFAULT_GAMES,
            own: Vec::new(),
            form: None,
            shrinks: true,
            other_problems: Vec::new(),
        }
    }
}
