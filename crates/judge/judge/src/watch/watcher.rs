//! What watching has taught of a program.

use gridsim_puzzle::judging::Dice;
use gridsim_trace::Trace;
use itertools::izip;

use crate::games::features::Case;
use crate::problem::Game;
use crate::ranking::by_turns::TurnClues;
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;
use crate::tuning::GAMES_COUNTED;
use crate::watch::games;
use crate::watch::recorder::{NotWatched, is_alike};
use crate::watch::scenery::{self, Held};
use crate::watch::watched_runs::WatchedRuns;
use crate::words;

pub(crate) struct Watcher {
    /// In the order of the runs' traces.
    games: Vec<Game>,
    pub(super) runs: WatchedRuns,
    pub(super) clues: TurnClues,
    pub(super) scenery: Option<Held>,
}

impl Watcher {
    /// Watches failing games, and tiny ones from the `pool`.
    pub(crate) fn learn(
        trials: &mut Trials,
        pool: &[Case],
        dice: &mut Dice,
    ) -> Result<Self, NotWatched> {
        let chosen = games::choose(trials, pool, dice);
        trials.harness.begin(&words::WATCHING, GAMES_COUNTED + chosen.len());
        let runs = WatchedRuns::of(trials, &chosen)?;
        let games: Vec<_> = chosen.into_iter().map(|it| it.game).collect();
        let clues = TurnClues::of(&runs.trusted, &games, &runs.traces);
        let scenery = scenery::find(trials.harness, &games, &runs);
        Ok(Self { games, runs, clues, scenery })
    }

    /// A game that fails, watched or not, and in which a variable goes wrong. Best is one that shows
    /// the likeliest cause, then one where more than a score is wrong, and then the smallest.
    pub(crate) fn best_game(&self, trials: &Trials) -> Option<Game> {
        let WatchedRuns { trusted, traces, outcomes, .. } = &self.runs;
        let rank = |game: &Game, trace: &Trace, watched: &Outcome| {
            let unwatched = &trials.trial_of(game)?.outcome;
            if !unwatched.verdict.is_like(trials.verdict)
                || !is_alike(trials.harness, unwatched, watched)
            {
                return None;
            }
            let turn = trusted.turn_that_matters(trace)?;
            let shows_the_cause = self.clues.is_shown_by(game, trace, turn);
            Some((!shows_the_cause, trusted.only_scores_differ(trace, turn), game.size()))
        };
        let ranked = izip!(&self.games, traces, outcomes)
            .filter_map(|(game, trace, outcome)| Some((rank(game, trace, outcome)?, game)));
        ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, game)| game.clone())
    }

    /// Of the watched games that came to an end.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (&Game, &Outcome)> {
        self.games.iter().zip(&self.runs.outcomes).filter(|(_, it)| !it.verdict.met_a_limit())
    }
}
