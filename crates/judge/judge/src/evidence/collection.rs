//! The evidence on one failure. Each piece costs runs, so it is gathered when a cause first asks for
//! it, and then kept.

use std::slice;

use gridsim_puzzle::Text;
use gridsim_runner::Error;

use crate::evidence::analysis::{self, Analysis};
use crate::evidence::example::Example;
use crate::evidence::{best_game, size};
use crate::finding::{Finding, Suspects, Threshold};
use crate::games::features::Case;
use crate::games::plan;
use crate::known_failure::KnownFailure;
use crate::options::Options;
use crate::problem::Game;
use crate::runs::confirm::{Confirmation, confirm};
use crate::runs::outcome::Outcome;
use crate::runs::shrink::{first_wrong_turn, shrink};
use crate::runs::trials::Trials;
use crate::tuning::{FIRST_POOL, FIRST_SAMPLE_RUNS, SHRINK_RUNS, TURN_RUNS};
use crate::verdict::Verdict;
use crate::watch::watcher::Watcher;
use crate::words;

/// Why no more evidence can be gathered.
pub(crate) enum Stopped {
    /// Two fresh runs on this game disagree. The failing one comes first.
    Unsteady(Game, Box<[Outcome; 2]>),
    Error(Error),
}

impl From<Error> for Stopped {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(crate) struct Evidence<'a, 'h> {
    /// Every run on a single game so far.
    pub(crate) trials: Trials<'a, 'h>,
    pub(crate) options: &'a Options,
    /// The game that failed first.
    pub(crate) first: Example,
    known: &'a mut KnownFailure,
    tiny_games: Vec<Case>,
    shrunk: Option<Game>,
    /// `Some(None)` if one was looked for in vain.
    threshold: Option<Option<Threshold>>,
    best_example: Option<Example>,
    /// Watching is part of the search for `best_example`. An error says why it could not be done.
    watcher: Option<Result<Watcher, Text>>,
    analysis: Option<Analysis>,
}

impl<'a, 'h> Evidence<'a, 'h> {
    /// Shows the `first` failure to the user, and tries some tiny games.
    pub(crate) fn begin(
        mut trials: Trials<'a, 'h>,
        options: &'a Options,
        known: &'a mut KnownFailure,
        first: Example,
    ) -> Result<Self, Error> {
        note_unexplained(known, &trials, first.clone());
        trials.harness.runner.prepare_to_watch();
        let tiny_games = plan::tiny_games(trials.harness.problem, options.seed);
        let tiny_games: Vec<_> = tiny_games.take(FIRST_POOL).map(Case::new).collect();
        trials.begin(&words::TRYING_TINY_GAMES, FIRST_SAMPLE_RUNS);
        trials.try_all(plan::varied_sample(&tiny_games, FIRST_SAMPLE_RUNS))?;
        Ok(Self {
            trials,
            options,
            first,
            known,
            tiny_games,
            shrunk: None,
            threshold: None,
            best_example: None,
            watcher: None,
            analysis: None,
        })
    }

    /// Of the games that were tried.
    pub(crate) fn smallest_failure(&self) -> Game {
        self.trials.smallest_failure(|_| true).unwrap_or(&self.first.game).clone()
    }

    /// A failing game from which nothing more can be taken away.
    pub(crate) fn shrunk(&mut self) -> Result<Game, Error> {
        if let Some(game) = &self.shrunk {
            return Ok(game.clone());
        }
        self.trials.begin(&words::SHRINKING, SHRINK_RUNS);
        let start = self.smallest_failure();
        let game = shrink(&mut self.trials, start)?;
        if self.options.shrinks
            && !self.known.has_shown_a_game()
            && !self.trials.verdict.met_a_limit()
        {
            let outcome = self.trials.harness.run_fresh(slice::from_ref(&game))?;
            if outcome.verdict == self.trials.verdict {
                note_unexplained(self.known, &self.trials, Example::new(game.clone(), outcome));
            }
        }
        Ok(self.shrunk.insert(game).clone())
    }

    /// The size from which games fail, if that explains them better than any situation does.
    pub(crate) fn threshold(&mut self) -> Result<Option<Threshold>, Error> {
        if self.threshold.is_none() {
            let shrunk = self.shrunk()?;
            self.threshold = Some(size::threshold(&mut self.trials, &shrunk, self.options.seed)?);
        }
        Ok(self.threshold.flatten())
    }

    /// The game that shows best what goes wrong in the play. Its fresh run may pass.
    pub(crate) fn best_example(&mut self) -> Result<Example, Stopped> {
        if let Some(example) = &self.best_example {
            return Ok(example.clone());
        }
        let mut game = self.shrunk()?;
        // A program that crashes on every game has played none.
        if self.trials.tally().passed > 0 || self.trials.verdict == Verdict::WrongAnswer {
            let (best, watcher) =
                best_game::find(&mut self.trials, game, &self.tiny_games, self.options.seed)?;
            game = best;
            self.watcher = Some(watcher);
        }
        let example = self.cut_at_first_wrong_turn(game)?;
        Ok(self.best_example.insert(example).clone())
    }

    /// What the variables and the outputs say of the play in [`Self::best_example`].
    pub(crate) fn analysis(&mut self) -> Result<Analysis, Stopped> {
        if let Some(analysis) = &self.analysis {
            return Ok(analysis.clone());
        }
        let best = self.best_example()?;
        let example = self.or_first(best);
        let analysis = analysis::of(&mut self.trials, example, self.watcher.as_ref())?;
        Ok(self.analysis.insert(analysis).clone())
    }

    /// `game` with no more turns than it needs to fail, run afresh.
    pub(crate) fn cut_at_first_wrong_turn(&mut self, game: Game) -> Result<Example, Stopped> {
        let game = self.to_show(game);
        self.trials.begin(&words::FINDING_TURN, TURN_RUNS);
        let turn = first_wrong_turn(&mut self.trials, &game)?;
        let game = turn.and_then(|turn| game.with_turn_count(turn)).unwrap_or(game);
        Ok(Example { first_wrong_turn: turn, ..self.run_afresh(game)? })
    }

    /// `game` has failed a quick run, on which no verdict may rest.
    pub(crate) fn run_afresh(&mut self, game: Game) -> Result<Example, Stopped> {
        let game = self.to_show(game);
        let quick = match self.trials.trial_of(&game) {
            Some(trial) if game != self.first.game => trial.outcome.clone(),
            _ => return Ok(Example::new(game, self.first.outcome.clone())),
        };
        match confirm(self.trials.harness, slice::from_ref(&game), quick)? {
            Confirmation::Fails(fresh) | Confirmation::Passes(fresh) => {
                Ok(Example::new(game, fresh))
            }
            Confirmation::Varies(failing, other) => {
                Err(Stopped::Unsteady(game, Box::new([failing, other])))
            }
        }
    }

    /// Smaller games serve as evidence even where the report is to be about the first.
    pub(crate) fn to_show(&self, smaller: Game) -> Game {
        if self.options.shrinks { smaller } else { self.first.game.clone() }
    }

    /// `example` if it fails, or else the first that did.
    pub(crate) fn or_first(&self, example: Example) -> Example {
        if example.outcome.failed() { example } else { self.first.clone() }
    }
}

/// So that an interruption has something to report.
fn note_unexplained(known: &mut KnownFailure, trials: &Trials, example: Example) {
    let tally = trials.tally();
    let suspects = Suspects { rules: Vec::new(), turn: example.game.occurrences().turn() };
    let finding = match example.outcome.verdict {
        Verdict::RuntimeError => {
            Finding::Crash { tally, contrast: None, divergence: None, suspects }
        }
        _ => Finding::Unclear { tally, suspects },
    };
    known.note(trials.harness, &[example.game], example.outcome, finding);
}
