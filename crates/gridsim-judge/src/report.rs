//! What the judge found.

mod json;
mod save;
mod text;
mod words;

use fixedbitset::FixedBitSet;
use gridsim_puzzle::judging::Judgeable;

pub use self::text::Appendix;
use crate::Verdict;
use crate::diagnosis::Finding;
use crate::features::{Case, Feature};
use crate::form::Form;
use crate::harness::Harness;
use crate::outcome::Outcome;
use crate::program::Limits;

/// The verdict on a program and, if it failed, the smallest failing game and the likely cause.
#[derive(Debug)]
pub struct Report<G: Judgeable> {
    pub(crate) games_run: usize,
    pub(crate) body: Body<G>,
}

#[derive(Debug)]
pub(crate) enum Body<G: Judgeable> {
    Accepted(Coverage),
    /// What the compiler said.
    CompileError(String),
    Failed(Box<Failure<G>>),
}

#[derive(Debug)]
pub(crate) struct Failure<G: Judgeable> {
    /// One game, or a batch of games that each pass alone.
    pub(crate) games: Vec<G>,
    pub(crate) form: Form,
    pub(crate) limits: Limits,
    pub(crate) outcome: Outcome,
    pub(crate) first_wrong_turn: Option<u32>,
    pub(crate) finding: Finding<G>,
    pub(crate) rules: Vec<&'static str>,
    /// The turn to look at.
    pub(crate) turn: u32,
}

impl<G: Judgeable> Failure<G> {
    pub(crate) fn left_over(harness: &Harness, games: Vec<G>, outcome: Outcome) -> Self {
        let (form, limits, finding) = (harness.form, harness.limits, Finding::LeftOverState);
        Self {
            games,
            form,
            limits,
            outcome,
            first_wrong_turn: None,
            finding,
            rules: Vec::new(),
            turn: 1,
        }
    }

    fn input(&self) -> String {
        self.form.input(&self.games)
    }

    fn expected(&self) -> String {
        self.form.expected(&self.games)
    }
}

/// What the games that passed brought into play.
#[derive(Debug)]
pub(crate) struct Coverage {
    form: Form,
    features: FixedBitSet,
}

impl Coverage {
    pub(crate) fn new<G: Judgeable>(form: Form) -> Self {
        Self { form, features: FixedBitSet::with_capacity(Feature::count::<G>()) }
    }

    pub(crate) fn add<G>(&mut self, case: &Case<G>) {
        self.features.union_with(&case.features);
    }

    fn has_rule<G: Judgeable>(&self, rule: &str) -> bool {
        self.features
            .ones()
            .any(|feature| Feature(feature).situation::<G>().rules.first() == Some(&rule))
    }

    fn situations(&self) -> usize {
        self.features.ones().filter(|&feature| Feature(feature).way().is_none()).count()
    }
}

impl<G: Judgeable> Report<G> {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match &self.body {
            Body::Accepted(_) => Verdict::Accepted,
            Body::CompileError(_) => Verdict::CompileError,
            Body::Failed(failure) => failure.outcome.verdict,
        }
    }

    /// The smallest failing game found; of a failing batch, the last.
    pub fn game(&self) -> Option<&G> {
        self.failure()?.games.last()
    }

    /// The turn of [`Self::game`] to look at, unless the fault is in no turn's play.
    pub fn turn_that_matters(&self) -> Option<u32> {
        let failure = self.failure()?;
        (!matches!(failure.finding, Finding::Blemished(_) | Finding::LeftOverState))
            .then_some(failure.turn)
    }

    /// Up to three ids of rules that the program may break, the likeliest first.
    pub fn rules(&self) -> &[&'static str] {
        self.failure().map_or(&[], |failure| &failure.rules)
    }

    fn failure(&self) -> Option<&Failure<G>> {
        if let Body::Failed(failure) = &self.body { Some(failure) } else { None }
    }
}
