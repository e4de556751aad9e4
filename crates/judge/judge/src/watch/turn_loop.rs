//! Counts the laps of every loop and function in games of different lengths, to find the turn loop.

use gridsim_trace::{Laps, Site, sites_run_once_a_turn};
use itertools::Itertools;

use crate::games::features::Case;
use crate::games::plan;
use crate::problem::Problem;
use crate::runs::trials::Trials;
use crate::tuning::{GAMES_COUNTED, LEAST_GAMES_COUNTED};
use crate::watch::recorder::{NotWatched, Recorder, TURNS_LEARNT_FROM};
use crate::words;

/// The sites that may be the turn loop. Those that run first come first.
pub(crate) fn candidates(recorder: Recorder, trials: &mut Trials) -> Result<Vec<Site>, NotWatched> {
    let games = games_to_count(trials);
    let lengths = games.iter().map(|(case, _)| (&case.game, most_turns(case))).collect_vec();
    let laps = recorder.laps(trials.harness, &lengths)?.into_iter().zip(&games);
    let laps = laps.map(|(sites, &(ref case, is_reliable))| {
        let turn_counts = vec![fewest_turns(case), case.turns_played as usize, most_turns(case)];
        Laps { sites, turn_counts, is_reliable }
    });
    let sites = sites_run_once_a_turn(&laps.collect_vec());
    if sites.is_empty() { Err(NotWatched::Because(words::NO_TURNS)) } else { Ok(sites) }
}

/// Each with whether the program is known to play it for the right number of turns.
fn games_to_count(trials: &Trials) -> Vec<(Case, bool)> {
    let usable =
        trials.all().filter(|it| it.case.turns_played > 1 && !it.outcome.verdict.met_a_limit());
    let passes_first = usable.sorted_by_cached_key(|it| (it.outcome.failed(), it.case.game.size()));
    let mut games = Vec::new();
    for trial in passes_first.unique_by(|it| it.case.turns_played).take(GAMES_COUNTED) {
        if games.len() < LEAST_GAMES_COUNTED || !trial.outcome.failed() {
            games.push((trial.case.clone(), !trial.outcome.failed()));
        }
    }
    if games.iter().filter(|(_, passed)| *passed).count() < LEAST_GAMES_COUNTED {
        games.extend(endless_game(trials.harness.problem).map(|case| (case, true)));
    }
    games
}

/// If a game has no set length, the longest runs to the turn limit, as wrong programs then mostly do.
fn endless_game(problem: &'static Problem) -> Option<Case> {
    let games = plan::one_of_each_profile(problem, 0).filter(|it| it.turn_count().is_none());
    games.map(Case::new).max_by_key(|case| case.turns_played)
}

/// A program may play on when nothing more can happen.
fn most_turns(case: &Case) -> usize {
    case.game.turn_count().unwrap_or(case.turns_played) as usize
}

/// And it may stop as soon as only actors that are alone of their kind are left.
fn fewest_turns(case: &Case) -> usize {
    let frames = case.game.history(TURNS_LEARNT_FROM).frames;
    frames
        .iter()
        .position(|all| all.iter().all(|it| it.number.is_none() || it.pos.is_none()))
        .unwrap_or(case.turns_played as usize)
}
