//! The best account so far of how the program fails, kept true at every step, so that an
//! interruption loses nothing.

use gridsim_runner::{Error, ToolNotes};

use crate::failure::Failure;
use crate::finding::{Finding, Slowness};
use crate::problem::Game;
use crate::progress::Progress;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::verdict::Verdict;
use crate::watch::recorder::endless_loop;

#[derive(Default)]
pub(crate) struct KnownFailure {
    failure: Option<Failure>,
    has_shown_a_game: bool,
}

impl KnownFailure {
    pub(crate) fn has_any(&self) -> bool {
        self.failure.is_some()
    }

    /// Whether the user has been shown a failing game whole.
    pub(crate) fn has_shown_a_game(&self) -> bool {
        self.has_shown_a_game
    }

    /// Replaces what was known. `outcome` is a fresh run that failed on `games`.
    pub(crate) fn note(
        &mut self,
        harness: &Harness,
        games: &[Game],
        outcome: Outcome,
        finding: Finding,
    ) -> &mut Failure {
        let example = harness.counterexample(games, outcome);
        if !self.has_shown_a_game && (self.failure.is_none() || example.is_short()) {
            (harness.listener)(Progress::Found(&example));
            self.has_shown_a_game = example.is_short();
        }
        self.failure.insert(Failure {
            problem: harness.problem,
            games: games.to_vec(),
            is_shrunk: harness.shrinks,
            example,
            finding,
            first_wrong_turn: None,
            comparison: harness.comparison,
            limits: harness.limits,
            tool_notes: ToolNotes::default(),
            excerpt: None,
            remark: None,
            endless_loop: None,
            was_interrupted: false,
        })
    }

    /// Asks where a program is that does not end.
    pub(crate) fn find_endless_loop(&mut self, harness: &mut Harness) -> Result<(), Error> {
        let Some(failure) = &mut self.failure else { return Ok(()) };
        let is_only_slow =
            matches!(failure.finding, Finding::TooSlow(Slowness { was_right: Some(_), .. }));
        if let [game] = &failure.games[..]
            && failure.example.verdict.met_a_limit()
            && !is_only_slow
        {
            failure.endless_loop = endless_loop(harness, game)?;
        }
        Ok(())
    }

    /// Adds the compiler's warnings. A run under the sanitizers takes a build, so it is made only for
    /// failures that a stray access to memory would explain.
    pub(crate) fn add_tool_notes(&mut self, harness: &mut Harness) -> Result<(), Error> {
        let Some(Failure { example, finding, tool_notes, .. }) = &mut self.failure else {
            return Ok(());
        };
        let wants_sanitizers = match finding {
            Finding::WrongProblem { .. } => return Ok(()),
            Finding::TooLarge(_) | Finding::Unsteady { .. } => true,
            Finding::Unclear { suspects, .. } => suspects.rules.is_empty(),
            Finding::Divergence { .. }
            | Finding::Mistake { .. }
            | Finding::Rule { .. }
            | Finding::Crash { .. }
            | Finding::TooSlow(_)
            | Finding::SharedList(_)
            | Finding::Layout
            | Finding::DebugOutput
            | Finding::LeftOverState => example.verdict == Verdict::RuntimeError,
        };
        *tool_notes =
            harness.runner.tool_notes(wants_sanitizers.then_some(example.input.as_str()))?;
        Ok(())
    }

    pub(crate) fn into_failure(self) -> Option<Failure> {
        self.failure
    }
}
