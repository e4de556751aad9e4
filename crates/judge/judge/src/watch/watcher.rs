//! What watching has taught of a program, and what that shows in one failing game.

use std::slice;

use gridsim_puzzle::judging::Dice;
use gridsim_trace::{Agreement, Divergence, Trace};
use itertools::izip;

use crate::games::features::Case;
use crate::problem::{Game, Mistake};
use crate::ranking::by_turns::TurnClues;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;
use crate::tuning::GAMES_COUNTED;
use crate::watch::games;
use crate::watch::recorder::{ALL_TURNS, GameToWatch, NotWatched, Recorder, locate};
use crate::watch::watched_runs::WatchedRuns;
use crate::words;

/// What a program's variables show in one game.
pub(crate) enum Observation {
    /// With the rules to suspect.
    Diverges(Box<Divergence>, Vec<&'static str>),
    Agrees(Agreement),
}

pub(crate) struct Watcher {
    /// In the order of the runs's traces.
    games: Vec<Game>,
    runs: WatchedRuns,
    clues: TurnClues,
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
        Ok(Self { games, runs, clues })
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

    /// `unwatched` is the program's run on `game` with no probe, and `mistake` one that it is known to
    /// make.
    pub(crate) fn observe(
        &self,
        harness: &mut Harness,
        game: &Game,
        unwatched: &Outcome,
        mistake: Option<Mistake>,
    ) -> Result<Observation, NotWatched> {
        let WatchedRuns { recorder, trusted, .. } = &self.runs;
        let mut whole =
            GameToWatch::new(game, ALL_TURNS).ok_or(NotWatched::Because(words::TOO_LARGE))?;
        let time =
            if unwatched.verdict.met_a_limit() { recorder.time } else { harness.limits.time };
        let recorder = Recorder { time, ..*recorder };
        let (trace, watched) = recorder.record(harness, slice::from_ref(&whole))?.remove(0);
        if !is_alike(harness, unwatched, &watched) {
            return Err(NotWatched::Because(words::BEHAVES_OTHERWISE));
        }
        let Some(turn) = trusted.turn_that_matters(&trace) else {
            return Ok(Observation::Agrees(Agreement::of(&trace, trusted)));
        };

        let rules = self.clues.ranking(game, &trace, turn).suspects(mistake);
        let (mut divergence, part) =
            Divergence::find(trusted, &trace, turn, rules.first().copied())
                .ok_or(NotWatched::Because(words::NO_MATCH))?;
        if turn > 0
            && let Some(variable) = part.variable()
        {
            whole.followed = Some((turn, variable));
            let (followed, _) = recorder.record(harness, &[whole])?.remove(0);
            divergence.written =
                part.last_write(&trace, &followed).map(|line| locate(harness, line));
        }
        Ok(Observation::Diverges(Box::new(divergence), rules))
    }
}

/// A stray access to memory, for one, does something else in a program that has a probe.
fn is_alike(harness: &Harness, unwatched: &Outcome, watched: &Outcome) -> bool {
    unwatched.verdict.is_like(watched.verdict)
        && (unwatched.verdict.met_a_limit() || !unwatched.differs_from(watched, harness.comparison))
}
