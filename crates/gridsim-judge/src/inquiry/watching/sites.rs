//! Finds the loop that plays the turns, by counting the laps of every loop and function.

use gridsim_puzzle::judging::Judgeable;
use itertools::Itertools;

use super::camera::{Blind, Camera, TURNS_LEARNT_FROM};
use super::log::{Log, Site};
use super::words;
use crate::Tally;
use crate::inquiry::features::Case;
use crate::inquiry::lab::Lab;
use crate::inquiry::plan;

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
    let mut games = trials.map(|(_, it)| (it.case.clone(), !it.outcome.failed())).collect_vec();
    if games.iter().filter(|(_, passed)| *passed).count() < LEAST_GAMES {
        games.extend(endless_game().map(|case| (case, true)));
    }

    let orders = games.iter().map(|(it, _)| (&it.game, camera.order(most_turns(it) + 2, 0)));
    let outcomes = camera.run(lab.harness, &orders.collect_vec())?;
    let laps = outcomes.iter().map(|it| Log::parse(&it.run.log).laps).collect_vec();
    let counts = games.iter().zip(&laps).map(|((case, passed), laps)| {
        let turns = [fewest_turns(case), case.turns_played as usize, most_turns(case)];
        (laps.iter().counts(), turns, *passed)
    });
    let counts = counts.collect_vec();
    // How many games it fits: of those that pass, and of the others.
    let fits = |site: &Site| {
        let fitting = counts.iter().filter(|(counts, turns, _)| {
            let count = counts.get(site).copied().unwrap_or(0);
            turns.iter().any(|&it| [it, it + 1].contains(&count))
        });
        let Tally { passed, failed } = Tally::of(fitting.map(|(.., passed)| !passed));
        (passed, failed)
    };

    let sites = laps.iter().flatten().copied().unique().collect_vec();
    let passes = games.iter().filter(|(_, passed)| *passed).count();
    let is_enough = |&(passed, failed): &_| {
        (passed > 0 && 2 * passed >= passes) || 2 * (passed + failed) > games.len()
    };
    let best = sites.iter().map(fits).max().filter(is_enough);
    let best = best.ok_or(Blind::Because(words::NO_TURNS))?;
    Ok(sites.into_iter().filter(|site| fits(site) == best).collect())
}

/// If a game has no set length, the longest runs to the turn limit, as wrong programs then mostly do.
fn endless_game<G: Judgeable>() -> Option<Case<G>> {
    let games = plan::sample::<G>(0).take(G::PROFILES.len()).filter(|it| it.turn_count().is_none());
    games.map(Case::new).max_by_key(|case| case.turns_played)
}

/// A program may play on when nothing more can happen.
fn most_turns<G: Judgeable>(case: &Case<G>) -> usize {
    case.game.turn_count().unwrap_or(case.turns_played) as usize
}

/// And it may stop as soon as only actors that are alone of their kind are left.
fn fewest_turns<G: Judgeable>(case: &Case<G>) -> usize {
    let frames =
        case.game.history(TURNS_LEARNT_FROM).map(|history| history.frames).unwrap_or_default();
    let mut frames = frames.iter();
    frames
        .position(|all| all.iter().all(|it| it.number.is_none() || it.pos.is_none()))
        .unwrap_or(case.turns_played as usize)
}
