//! Aimed games, by profile and seed.

use gridsim_puzzle::judging::{Dice, Judgeable, Profile};

use super::words;
use crate::Error;

/// An endless run of games within the contest's limits: from one profile, or from all by their
/// shares. The same arguments give the same games on every platform.
pub fn generate<G: Judgeable>(
    seed: u64,
    profile: Option<&str>,
) -> Result<impl Iterator<Item = G> + use<G>, Error> {
    let profiles: Vec<_> =
        by_shares::<G>().filter(|it| profile.is_none_or(|name| it.name == name)).collect();
    if profiles.is_empty() {
        return Err(Error::Unable(words::unknown_profile(
            profile.unwrap_or_default(),
            G::PROFILES,
        )));
    }
    Ok((0..).map(move |number| {
        let dice = &mut Dice::new(seed, number);
        (profiles[dice.index(profiles.len())].generate)(dice)
    }))
}

/// Each profile as many times as its share.
pub(super) fn by_shares<G: Judgeable>() -> impl Iterator<Item = &'static Profile<G>> + Clone {
    G::PROFILES.iter().flat_map(|profile| std::iter::repeat_n(profile, profile.share as usize))
}
