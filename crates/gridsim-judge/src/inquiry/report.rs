//! What the judge found. Text, JSON and the page are three views of it.

mod account;
mod json;
mod layout;
mod page;
mod shell;
mod sight;
mod text;
mod words;

use std::time::Duration;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::{ContestLimits, Judgeable};

pub use self::text::Appendix;
use super::coverage::Coverage;
use super::reading::Reading;
use super::watching::Remark;
use super::{Clues, Limits, Listing};
use crate::{Counterexample, Failure, Location, Verdict};

/// The verdict on a program and, if it failed, the smallest failing game and the likely cause.
#[derive(Debug)]
pub struct Report<G: Judgeable> {
    pub(super) games_run: usize,
    pub(super) peak: Option<Peak>,
    pub(super) listing: Option<Listing>,
    pub(super) body: Body<G>,
}

/// The most that any run in a fresh process took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Peak {
    /// By the clock, start-up included.
    pub time: Duration,
    /// Resident bytes, where the system tells.
    pub memory: Option<u64>,
}

#[derive(Debug)]
pub(super) enum Body<G: Judgeable> {
    Accepted(Acceptance),
    /// What the compiler said.
    CompileError(String),
    Failed(Box<Failed<G>>),
}

#[derive(Debug)]
pub(super) struct Acceptance {
    pub(super) coverage: Coverage,
    pub(super) ran_a_batch: bool,
    pub(super) contest: Option<ContestLimits>,
    pub(super) caveats: Vec<Text>,
}

#[derive(Debug)]
pub(super) struct Failed<G: Judgeable> {
    /// One game, or a batch of games that each pass alone.
    pub(super) games: Vec<G>,
    pub(super) example: Counterexample,
    pub(super) failure: Failure<G>,
    pub(super) first_wrong_turn: Option<u32>,
    /// Unless it is exact, the printing is at fault as well.
    pub(super) reading: Reading,
    pub(super) limits: Limits,
    pub(super) clues: Clues,
    pub(super) remark: Option<Remark>,
    /// The loop that a runaway was in.
    pub(super) stuck: Option<Location>,
    pub(super) was_interrupted: bool,
}

impl<G: Judgeable> Report<G> {
    /// The report on a program that does not build, with what its compiler said.
    pub fn not_built(compiler_output: String, listing: Option<Listing>) -> Self {
        Self { games_run: 0, peak: None, listing, body: Body::CompileError(compiler_output) }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.body {
            Body::Accepted(_) => Verdict::Accepted,
            Body::CompileError(_) => Verdict::CompileError,
            Body::Failed(failed) => failed.example.verdict,
        }
    }

    /// The games given to the program, up to and including the first that failed.
    pub fn games_run(&self) -> usize {
        self.games_run
    }

    /// What the evidence says of the cause, if the program ran and failed.
    pub fn failure(&self) -> Option<&Failure<G>> {
        Some(&self.failed()?.failure)
    }

    /// The smallest failing input found, and both outputs.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        Some(&self.failed()?.example)
    }

    /// The smallest failing game found; of a failing batch, the last.
    pub fn game(&self) -> Option<&G> {
        self.failed()?.games.last()
    }

    /// The lowest turn count at which the output for [`Self::game`] is wrong.
    pub fn first_wrong_turn(&self) -> Option<u32> {
        self.failed()?.first_wrong_turn
    }

    /// The turn of [`Self::game`] to look at, unless the fault is in no turn's play.
    pub fn turn_that_matters(&self) -> Option<u32> {
        Some(self.failure()?.suspects()?.turn)
    }

    /// Up to three ids of rules that the program may break, the likeliest first.
    pub fn rules(&self) -> &[&'static str] {
        self.failure().and_then(Failure::suspects).map_or(&[], |suspects| &suspects.rules)
    }

    /// The slowest run and the most memory.
    pub fn peak(&self) -> Option<Peak> {
        self.peak
    }

    /// Whether the judge was stopped after a game had failed, and before it had done all it could.
    pub fn was_interrupted(&self) -> bool {
        self.failed().is_some_and(|failed| failed.was_interrupted)
    }

    fn failed(&self) -> Option<&Failed<G>> {
        if let Body::Failed(failed) = &self.body { Some(failed) } else { None }
    }
}
