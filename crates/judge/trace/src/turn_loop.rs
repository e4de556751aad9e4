//! Finds the loop that plays the turns, by counting the laps of every loop and function.

use itertools::Itertools;

use crate::log::Site;

/// The laps of a program in one game.
#[derive(Clone, Debug)]
pub struct Laps {
    /// The site of each, in order.
    pub sites: Vec<Site>,
    /// The numbers of turns that a right program may play in that game.
    pub turn_counts: Vec<usize>,
    /// Whether it is known to play one of those. A failing game may last too long or not long enough.
    pub is_reliable: bool,
}

/// The sites that run once a turn, or once more, in most `games`. Those that run first come first.
pub fn sites_run_once_a_turn(games: &[Laps]) -> Vec<Site> {
    let counts = games.iter().map(|game| game.sites.iter().counts()).collect_vec();
    // How many games it fits: of the reliable ones, and of the others.
    let games_fitted = |site: &Site| {
        let fitted = games.iter().zip(&counts).filter(|(game, counts)| {
            let laps = counts.get(site).copied().unwrap_or(0);
            game.turn_counts.iter().any(|&turns| laps == turns || laps == turns + 1)
        });
        let reliable = fitted.clone().filter(|(game, _)| game.is_reliable).count();
        (reliable, fitted.count() - reliable)
    };

    let mut sites = games.iter().flat_map(|game| game.sites.iter().copied()).unique().collect_vec();
    let (reliable, others) = sites.iter().map(games_fitted).max().unwrap_or_default();
    let all_reliable = games.iter().filter(|game| game.is_reliable).count();
    let fits_half_of_the_reliable = reliable > 0 && 2 * reliable >= all_reliable;
    let fits_most = 2 * (reliable + others) > games.len();
    if !fits_half_of_the_reliable && !fits_most {
        return Vec::new();
    }
    sites.retain(|site| games_fitted(site) == (reliable, others));
    sites
}
