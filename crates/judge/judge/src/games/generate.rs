//! Aimed games, by profile and seed.

use std::fmt::{self, Display};

use gridsim_puzzle::judging::Dice;
use gridsim_runner::Error;

use crate::problem::{Problem, Profile};
use crate::words;

/// One game within the contest's limits or, with a `count`, a batch: from one profile, or from all by
/// their shares. The same arguments give the same bytes on every platform.
pub fn generate(
    problem: &'static Problem,
    seed: u64,
    profile: Option<&str>,
    count: Option<u32>,
) -> Result<impl Display + use<>, Error> {
    // T must fit the nine digits that the reader takes.
    if count.is_some_and(|count| !(1..1_000_000_000).contains(&count)) {
        return Err(Error::Unable(words::BAD_COUNT));
    }
    let mut profiles = by_shares(problem);
    if let Some(name) = profile {
        profiles.retain(|it| it.name == name);
        if profiles.is_empty() {
            return Err(Error::Unable(words::unknown_profile(name, &(problem.profiles)())));
        }
    }
    // Each game is made as it is written, so a batch takes no memory.
    Ok(fmt::from_fn(move |f| {
        if let Some(count) = count {
            writeln!(f, "{count}")?;
        }
        (0..count.unwrap_or(1)).try_for_each(|number| {
            let dice = &mut Dice::new(seed, number.into());
            (problem.game_of_profile)(profiles[dice.index(profiles.len())], dice).fmt(f)
        })
    }))
}

/// Each profile as many times as its share.
pub(crate) fn by_shares(problem: &Problem) -> Vec<Profile> {
    let profiles = (problem.profiles)().into_iter();
    profiles.flat_map(|profile| std::iter::repeat_n(profile, profile.share as usize)).collect()
}
