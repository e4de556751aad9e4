//! What the judge found. Text, JSON and the page are three views of it.

mod excerpt;
mod json;
mod moves;
mod page;
mod paths;
mod sentences;
pub(crate) mod shell;
mod terminal;
mod text;
mod variables;
mod words;

use gridsim_puzzle::Text;
use gridsim_puzzle::judging::ContestLimits;
use gridsim_runner::Listing;
use gridsim_trace::Excerpt;

use crate::counterexample::Counterexample;
use crate::failure::Failure;
use crate::finding::Finding;
use crate::games::coverage::Coverage;
use crate::problem::{Game, Problem};
use crate::runs::harness::Peak;
use crate::verdict::Verdict;

/// The verdict on a program and, if it failed, the smallest failing game and the likely cause.
#[derive(Debug)]
pub struct Report {
    pub(crate) problem: &'static Problem,
    pub(crate) games_run: usize,
    pub(crate) peak: Option<Peak>,
    pub(crate) listing: Option<Listing>,
    pub(crate) body: Body,
}

#[derive(Debug)]
pub(crate) enum Body {
    Accepted(Acceptance),
    /// What the compiler said.
    CompileError(String),
    Failed(Box<Failure>),
}

#[derive(Debug)]
pub(crate) struct Acceptance {
    pub(crate) coverage: Coverage,
    pub(crate) ran_a_batch: bool,
    pub(crate) contest: Option<ContestLimits>,
    pub(crate) caveats: Vec<Text>,
}

impl Report {
    pub(crate) fn not_built(
        problem: &'static Problem,
        compiler_output: String,
        listing: Listing,
    ) -> Self {
        Self {
            problem,
            games_run: 0,
            peak: None,
            listing: Some(listing),
            body: Body::CompileError(compiler_output),
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.body {
            Body::Accepted(_) => Verdict::Accepted,
            Body::CompileError(_) => Verdict::CompileError,
            Body::Failed(failure) => failure.example.verdict,
        }
    }

    /// The games given to the program, up to and including the first that failed.
    pub fn games_run(&self) -> usize {
        self.games_run
    }

    /// What the evidence says of the cause, if the program ran and failed.
    pub fn finding(&self) -> Option<&Finding> {
        Some(&self.failure()?.finding)
    }

    /// The smallest failing input found, and both outputs.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        Some(&self.failure()?.example)
    }

    /// The smallest failing game found; of a failing batch, the last.
    pub fn game(&self) -> Option<&Game> {
        self.failure()?.games.last()
    }

    /// The lowest turn count at which the output for [`Self::game`] is wrong.
    pub fn first_wrong_turn(&self) -> Option<u32> {
        self.failure()?.first_wrong_turn
    }

    /// The turn of [`Self::game`] to look at, unless the fault is in no turn's play.
    pub fn turn_that_matters(&self) -> Option<u32> {
        Some(self.finding()?.suspects()?.turn)
    }

    /// Up to three ids of rules that the program may break, the likeliest first.
    pub fn rules(&self) -> &[&'static str] {
        self.finding().and_then(Finding::suspects).map_or(&[], |suspects| &suspects.rules)
    }

    /// The lines of the program that led to what is wrong.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.failure()?.excerpt.as_ref()
    }

    /// The slowest run and the most memory.
    pub fn peak(&self) -> Option<Peak> {
        self.peak
    }

    /// Whether the judge was stopped after a game had failed, and before it had done all it could.
    pub fn was_interrupted(&self) -> bool {
        self.failure().is_some_and(|failure| failure.was_interrupted)
    }

    fn failure(&self) -> Option<&Failure> {
        if let Body::Failed(failure) = &self.body { Some(failure) } else { None }
    }
}
