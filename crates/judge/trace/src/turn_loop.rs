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
    /// How many actors it has.
    pub actors: usize,
    /// Whether it is known to play one of those. A failing game may last too long or not long enough.
    pub is_reliable: bool,
}

/// How the laps of a loop go with the turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// One for each turn, and perhaps one more that only ends it.
    OnceATurn,
    /// The last turn is played after it, or not at all.
    WithoutTheLastTurn,
    /// The first turn is played before it.
    WithoutTheFirstTurn,
    /// One for each actor in each turn.
    OnceAMove,
}

impl Pace {
    /// The turns that are played before its first lap.
    pub fn turns_before(self) -> usize {
        usize::from(self == Self::WithoutTheFirstTurn)
    }

    /// In a game with so many actors.
    pub fn laps_in_a_turn(self, actors: usize) -> usize {
        if self == Self::OnceAMove { actors.max(1) } else { 1 }
    }

    fn fits(self, laps: usize, turns: usize, actors: usize) -> bool {
        let begun = laps.div_ceil(self.laps_in_a_turn(actors));
        match self {
            Self::OnceATurn | Self::OnceAMove => begun == turns || begun == turns + 1,
            Self::WithoutTheLastTurn | Self::WithoutTheFirstTurn => begun + 1 == turns,
        }
    }
}

/// The sites that run at this pace in most `games`. Those that run first come first.
pub fn sites_that_keep(pace: Pace, games: &[Laps]) -> Vec<Site> {
    let counts = games.iter().map(|game| game.sites.iter().counts()).collect_vec();
    // How many games it fits: of the reliable ones, and of the others.
    let games_fitted = |site: &Site| {
        let fitted = games.iter().zip(&counts).filter(|(game, counts)| {
            let laps = counts.get(site).copied().unwrap_or(0);
            game.turn_counts.iter().any(|&turns| pace.fits(laps, turns, game.actors))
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
