//! Finds the loop that plays the turns, by counting the laps of every loop and function.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::camera::{Blind, Camera, TURNS_LEARNT_FROM};
use super::log::{Log, Site};
use super::words;
use crate::inquiry::lab::Lab;

/// Each has another number of turns, so that no other loop keeps step by chance.
pub(super) const GAMES_COUNTED: usize = 8;
/// A failing game may last too long or not long enough, so it is counted only if fewer pass.
const LEAST_GAMES: usize = 3;

/// The sites that run once a turn, or once more, in most games. Those that run first come first.
pub(super) fn once_a_turn<G: Judgeable>(
    camera: Camera,
    lab: &mut Lab<G>,
) -> Result<Vec<Site>, Blind> {
    let trials = lab.trials().filter(|it| it.case.turns_played > 1);
    let trials = trials.filter(|it| !it.outcome.verdict.is_runaway());
    let trials = trials.sorted_by_cached_key(|it| (it.outcome.failed(), it.case.game.size()));
    let trials = trials.unique_by(|it| it.case.turns_played).take(GAMES_COUNTED).enumerate();
    let trials = trials.filter(|(place, it)| *place < LEAST_GAMES || !it.outcome.failed());
    let games =
        trials.map(|(_, it)| (it.case.game.clone(), it.case.turns_played as usize)).collect_vec();

    let orders =
        games.iter().map(|(game, turns)| (game, camera.order(most_turns(game, *turns) + 2, 0)));
    let outcomes = camera.run(lab.harness, &orders.collect_vec())?;
    let laps = outcomes.iter().map(|it| Log::parse(&it.run.log).laps).collect_vec();
    let games = games.iter().zip(&laps).map(|((game, turns), laps)| {
        (laps.iter().counts(), [fewest_turns(game, *turns), *turns, most_turns(game, *turns)])
    });
    let games = games.collect_vec();
    let fits = |site: &Site| {
        let fitting = games.iter().filter(|(counts, turns)| {
            counts
                .get(site)
                .is_some_and(|&count| turns.iter().any(|&it| [it, it + 1].contains(&count)))
        });
        fitting.count()
    };

    let sites = laps.iter().flatten().copied().unique().collect_vec();
    let best = sites.iter().map(fits).max().filter(|best| 2 * best > games.len());
    let best = best.ok_or(Blind::Because(words::NO_TURNS))?;
    Ok(sites.into_iter().filter(|site| fits(site) == best).collect())
}

/// A program may play on when nothing more can happen.
fn most_turns<G: Judgeable>(game: &G, turns: usize) -> usize {
    game.turn_count().map_or(turns, |count| count as usize)
}

/// And it may stop as soon as only actors that are alone of their kind are left.
fn fewest_turns<G: Judgeable>(game: &G, turns: usize) -> usize {
    let frames = game.tale(TURNS_LEARNT_FROM).map(|tale| tale.frames).unwrap_or_default();
    let mut frames = frames.iter();
    frames
        .position(|all| all.iter().all(|it| it.number.is_none() || it.pos.is_none()))
        .unwrap_or(turns)
}
