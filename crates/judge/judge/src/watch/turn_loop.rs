//! Counts the laps of every loop and function in games of different lengths, to find the turn loop.

use std::time::Duration;

use gridsim_trace::{Laps, Pace, sites_that_keep};
use itertools::Itertools;

use crate::games::features::Case;
use crate::games::plan;
use crate::problem::Problem;
use crate::runs::trials::Trials;
use crate::tuning::{GAMES_COUNTED, LEAST_GAMES_COUNTED};
use crate::watch::recorder::{NotWatched, Recorder, TURNS_LEARNT_FROM, is_alike};
use crate::words;

/// A recorder for each site that keeps one of these paces. Those that run first come first.
pub(crate) fn candidates(
    paces: &[Pace],
    time: Duration,
    trials: &mut Trials,
) -> Result<Vec<Recorder>, NotWatched> {
    let found = counted_in(&games_to_count(trials), paces, time, trials)?;
    // A program that plays on past the end may still pass, and its loop keeps step in no other game.
    if found.is_empty()
        && paces.contains(&Pace::OnceATurn)
        && let Some(endless) = endless_game(trials.harness.problem)
    {
        return counted_in(&[(endless, true)], &[Pace::OnceATurn], time, trials);
    }
    Ok(found)
}

fn counted_in(
    games: &[(Case, bool)],
    paces: &[Pace],
    time: Duration,
    trials: &mut Trials,
) -> Result<Vec<Recorder>, NotWatched> {
    let actors = |case: &Case| case.game.history(0).frames[0].len();
    let most_laps = |case: &Case| (most_turns(case) + 2) * paces[0].laps_in_a_turn(actors(case));
    let lengths = games.iter().map(|(case, _)| (&case.game, most_laps(case))).collect_vec();
    let runs = Recorder::without_turns(time).laps(trials.harness, &lengths)?;
    let differs = |((_, watched), (case, _)): &(&(_, _), &(Case, _))| {
        trials
            .trial_of(&case.game)
            .is_some_and(|it| !is_alike(trials.harness, &it.outcome, watched))
    };
    if 2 * runs.iter().zip(games).filter(differs).count() > games.len() {
        return Err(NotWatched::Because(words::BEHAVES_OTHERWISE));
    }

    let laps = runs.into_iter().zip(games).map(|((sites, _), &(ref case, is_reliable))| {
        let turn_counts = vec![fewest_turns(case), case.turns_played as usize, most_turns(case)];
        Laps { sites, turn_counts, actors: actors(case), is_reliable }
    });
    let laps = laps.collect_vec();
    let recorders = |&pace: &Pace| {
        sites_that_keep(pace, &laps).into_iter().map(move |site| Recorder {
            site: Some(site),
            pace,
            time,
        })
    };
    Ok(paces.iter().flat_map(recorders).collect())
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
