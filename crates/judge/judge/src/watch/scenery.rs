//! Does the program have the trees or the colours that the input gives?

use gridsim_trace::Scenery;

use crate::problem::Game;
use crate::runs::harness::Harness;
use crate::watch::watched_runs::WatchedRuns;

/// The variable that holds them, as the program plays by it.
pub(crate) enum Held {
    Rightly(Scenery),
    /// Read so, it is not the input's, and gives the program's very output in every watched game.
    Wrongly(Scenery),
}

/// `games` are those of the `runs`.
pub(crate) fn find(harness: &Harness, games: &[Game], runs: &WatchedRuns) -> Option<Held> {
    let best = Scenery::learn(&runs.traces)?;
    let ended = || {
        games
            .iter()
            .zip(&runs.traces)
            .zip(&runs.outcomes)
            .filter(|(_, it)| !it.verdict.met_a_limit())
    };
    let explains_all = |reading: &Scenery| {
        ended().all(|((game, trace), outcome)| {
            let played = reading.marks(trace).and_then(|marks| game.with_scenery(&marks));
            played.is_some_and(|it| harness.is_answer_of(outcome, &it.answer()))
        })
    };
    if ended().any(|(_, outcome)| outcome.failed())
        && let Some(reading) = best.readings().find(explains_all)
    {
        return Some(Held::Wrongly(reading));
    }
    // With a second bug, a board that is filled column first by mistake would be drawn as if right.
    (!best.is_column_first() || runs.trusted.keep_a_board_column_first())
        .then_some(Held::Rightly(best))
}
