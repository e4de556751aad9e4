//! The best account so far of how the program fails, kept true at every step, so that an
//! interruption loses nothing.

use gridsim_puzzle::judging::Judgeable;

use super::harness::Harness;
use super::outcome::Outcome;
use super::reading::Reading;
use super::report::{Body, Failed};
use super::{Clues, watching};
use crate::{Error, Failure, Progress, Slowness, Verdict};

pub(super) struct Findings<G: Judgeable> {
    failed: Option<Failed<G>>,
    /// How the output has to be read, once that is known to be at fault too.
    reading: Reading,
    has_shown_a_game: bool,
}

impl<G: Judgeable> Default for Findings<G> {
    fn default() -> Self {
        Self { failed: None, reading: Reading::Exact, has_shown_a_game: false }
    }
}

impl<G: Judgeable> Findings<G> {
    pub(super) fn has_any(&self) -> bool {
        self.failed.is_some()
    }

    /// Whether the user has been shown a failing game whole.
    pub(super) fn has_shown_a_game(&self) -> bool {
        self.has_shown_a_game
    }

    /// `outcome` is a fresh run that failed on `games`.
    pub(super) fn note(
        &mut self,
        harness: &Harness,
        games: &[G],
        outcome: Outcome,
        failure: Failure<G>,
    ) -> &mut Failed<G> {
        let example = harness.counterexample(games, outcome);
        if !self.has_shown_a_game && (self.failed.is_none() || example.is_short()) {
            (harness.listener)(Progress::Found(&example));
            self.has_shown_a_game = example.is_short();
        }
        self.failed.insert(Failed {
            games: games.to_vec(),
            example,
            failure,
            first_wrong_turn: None,
            reading: self.reading,
            limits: harness.limits,
            clues: Clues::default(),
            remark: None,
            stuck: None,
            was_interrupted: false,
        })
    }

    /// The output is wrong as it stands, and right under `reading`.
    pub(super) fn note_printing(
        &mut self,
        harness: &Harness,
        games: &[G],
        outcome: Outcome,
        reading: Reading,
    ) {
        let failure =
            if reading == Reading::Numbers { Failure::Layout } else { Failure::DebugOutput };
        self.note(harness, games, outcome, failure);
        self.reading = reading;
    }

    /// Asks where a program is that does not end.
    pub(super) fn find_where_stuck(&mut self, harness: &mut Harness) -> Result<(), Error> {
        let Some(Failed { games, example, failure, stuck, .. }) = &mut self.failed else {
            return Ok(());
        };
        let is_only_slow = matches!(failure, Failure::TooSlow(Slowness { finished: true, .. }));
        if let [game] = &games[..]
            && example.verdict.is_runaway()
            && !is_only_slow
        {
            *stuck = watching::stuck(harness, game)?;
        }
        Ok(())
    }

    /// Asks what tools say. A run under checks takes a build, so it is made only for failures that
    /// a stray access to memory would explain.
    pub(super) fn gather_clues(&mut self, harness: &mut Harness) -> Result<(), Error> {
        let Some(Failed { example, failure, clues, .. }) = &mut self.failed else { return Ok(()) };
        let wants_checks = match failure {
            Failure::WrongProblem { .. } => return Ok(()),
            Failure::TooLarge(_) | Failure::Unsteady { .. } => true,
            Failure::Unclear { suspects, .. } => suspects.rules.is_empty(),
            _ => example.verdict == Verdict::RuntimeError,
        };
        let input = wants_checks.then_some(example.input.as_str());
        *clues = harness.runner.clues(input)?;
        Ok(())
    }

    /// Returns whether there is anything to report.
    pub(super) fn interrupt(&mut self) -> bool {
        self.failed.as_mut().map(|failed| failed.was_interrupted = true).is_some()
    }

    pub(super) fn into_body(self) -> Option<Body<G>> {
        self.failed.map(|failed| Body::Failed(Box::new(failed)))
    }
}
