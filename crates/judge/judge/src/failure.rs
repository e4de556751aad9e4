//! All that is known of how a program fails.

use gridsim_puzzle::Text;
use gridsim_runner::{Limits, ToolNotes};
use gridsim_trace::{Agreement, Excerpt, Location};

use crate::comparison::Comparison;
use crate::counterexample::Counterexample;
use crate::finding::Finding;
use crate::problem::{Game, Problem};

#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) problem: &'static Problem,
    /// One game, or a batch of games that each pass alone.
    pub(crate) games: Vec<Game>,
    /// Whether smaller ones were looked for.
    pub(crate) is_shrunk: bool,
    pub(crate) example: Counterexample,
    pub(crate) finding: Finding,
    pub(crate) first_wrong_turn: Option<u32>,
    /// Unless it is exact, the printing is at fault as well.
    pub(crate) comparison: Comparison,
    pub(crate) limits: Limits,
    pub(crate) tool_notes: ToolNotes,
    pub(crate) excerpt: Option<Excerpt>,
    pub(crate) remark: Option<Remark>,
    /// The loop that the program was in when it met a limit.
    pub(crate) endless_loop: Option<Location>,
    pub(crate) was_interrupted: bool,
}

/// What watching showed, if no variable was seen to go wrong.
#[derive(Clone, Debug)]
pub(crate) enum Remark {
    Agrees(Agreement),
    /// With the reason.
    NotWatched(Text),
}
