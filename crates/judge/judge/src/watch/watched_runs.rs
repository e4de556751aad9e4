//! Records many games, and learns from them which variables hold the state.

use gridsim_trace::{Pace, Trace, Trusted};

use crate::runs::budget::Budget;
use crate::runs::harness::Harness;
use crate::runs::outcome::Outcome;
use crate::runs::trials::Trials;
use crate::tuning::{GAMES_PER_CHANGE_FOLLOWED, PROBE_SLOWDOWN, SITES_TRIED, WATCHED_AT_ONCE};
use crate::watch::recorder::{GameToWatch, NotWatched, Recorder};
use crate::watch::turn_loop;
use crate::words;

/// The laps are counted once for each of these lists, until a loop is found.
const PACES: [&[Pace]; 2] =
    [&[Pace::OnceATurn, Pace::WithoutTheLastTurn, Pace::WithoutTheFirstTurn], &[Pace::OnceAMove]];

pub(crate) struct WatchedRuns {
    pub(crate) recorder: Recorder,
    pub(crate) trusted: Trusted,
    /// Of the games in their order, as far as the budget went.
    pub(crate) traces: Vec<Trace>,
    /// Of the same runs.
    pub(crate) outcomes: Vec<Outcome>,
}

impl WatchedRuns {
    /// At the site whose snapshots follow the game best.
    pub(crate) fn of(trials: &mut Trials, games: &[GameToWatch]) -> Result<Self, NotWatched> {
        let slowdown = if trials.verdict.met_a_limit() { 1 } else { PROBE_SLOWDOWN };
        let time = trials.time.saturating_mul(slowdown);
        let mut best: Option<Self> = None;
        let mut tries = 0;
        for paces in PACES {
            for recorder in
                turn_loop::candidates(paces, time, trials)?.into_iter().take(SITES_TRIED)
            {
                tries += 1;
                let new = Self::with(recorder, trials.harness, games)?;
                let to_beat = best.as_ref().map_or(0, |it| it.trusted.changes_followed());
                if new.trusted.changes_followed() > to_beat {
                    best = Some(new);
                }
                if best.as_ref().is_some_and(|it| it.trusted.follow_positions()) {
                    break;
                }
            }
            if let Some(best) = best.take_if(|it| it.is_in_step()) {
                return Ok(best);
            }
        }
        Err(NotWatched::Because(if tries == 0 { words::NO_TURNS } else { words::NO_MATCH }))
    }

    fn with(
        recorder: Recorder,
        harness: &mut Harness,
        games: &[GameToWatch],
    ) -> Result<Self, NotWatched> {
        // With room for a few games that meet a limit.
        let mut budget = Budget::new(2 * games.len());
        let mut traces = Vec::new();
        let mut outcomes = Vec::new();
        for some in games.chunks(WATCHED_AT_ONCE) {
            if budget.is_spent() {
                break;
            }
            for (trace, outcome) in recorder.record(harness, some)? {
                budget.charge(&outcome);
                traces.push(trace);
                outcomes.push(outcome);
            }
        }
        Ok(Self { recorder, trusted: Trusted::learn(&traces), traces, outcomes })
    }

    fn is_in_step(&self) -> bool {
        GAMES_PER_CHANGE_FOLLOWED * self.trusted.changes_followed() >= self.traces.len()
    }
}
