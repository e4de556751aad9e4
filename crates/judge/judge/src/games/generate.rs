//! Aimed games, by profile and seed.

use gridsim_puzzle::judging::Dice;
use gridsim_runner::Error;

use crate::problem::{Game, Problem, Profile};
use crate::words;

/// An endless run of games within the contest's limits: from one profile, or from all by their
/// shares. The same arguments give the same games on every platform.
pub fn generate(
    problem: &'static Problem,
    seed: u64,
    profile: Option<&str>,
) -> Result<impl Iterator<Item = Game> + use<>, Error> {
    let mut profiles = by_shares(problem);
    if let Some(name) = profile {
        profiles.retain(|it| it.name == name);
        if profiles.is_empty() {
            return Err(Error::Unable(words::unknown_profile(name, &(problem.profiles)())));
        }
    }
    Ok((0..).map(move |number| {
        let dice = &mut Dice::new(seed, number);
        (problem.game_of_profile)(profiles[dice.index(profiles.len())], dice)
    }))
}

/// Each profile as many times as its share.
pub(crate) fn by_shares(problem: &Problem) -> Vec<Profile> {
    let profiles = (problem.profiles)().into_iter();
    profiles.flat_map(|profile| std::iter::repeat_n(profile, profile.share as usize)).collect()
}
