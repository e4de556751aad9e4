//! What the caller hears while it waits.

use gridsim_puzzle::Text;

use crate::counterexample::Counterexample;

/// News from a judge at work.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// A stage begins: its name, and about how many runs it takes.
    Stage(&'a Text, usize),
    /// The program has run once more.
    Ran,
    /// The program has failed on this, in a fresh process. The search for the cause goes on.
    ///
    /// It comes again with a shorter game, if the first is too long to show.
    Found(&'a Counterexample),
}

pub(crate) type Listener<'a> = &'a (dyn Fn(Progress<'_>) + Sync);
