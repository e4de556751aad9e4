//! Is it a known mistake? Only if that gives the program's very output on every game tried.

use gridsim_puzzle::judging::{Judgeable, Mistake};
use itertools::Itertools;

use crate::Error;
use crate::inquiry::features::Case;
use crate::inquiry::lab::Lab;
use crate::inquiry::outcome::Outcome;
use crate::inquiry::plan;

/// Games on which a mistake is set against each other reading, the right one too.
const GAMES_AGAINST_EACH: usize = 3;
/// Further games, rich in situations, on which a second bug would show.
const RICH_GAMES: usize = 50;
/// Where the first kind are looked for.
const TINY_GAMES_SEARCHED: usize = 200;

pub(super) fn explains<G: Judgeable>(
    lab: &Lab<G>,
    mistake: &Mistake<G>,
    game: &G,
    outcome: &Outcome,
) -> bool {
    outcome.gives(&lab.harness.form.output([(mistake.answer)(game)]), lab.harness.reading)
}

fn matches<G: Judgeable>(lab: &Lab<G>) -> impl Iterator<Item = &'static Mistake<G>> {
    // Failures first: they rule out nearly every mistake at once.
    let trials = lab.trials().sorted_by_key(|trial| !trial.outcome.failed());
    G::MISTAKES.iter().filter(move |mistake| {
        trials.clone().all(|it| explains(lab, mistake, &it.case.game, &it.outcome))
    })
}

/// Runs games that tell the mistakes that match so far from all other readings, and returns the
/// one that is left.
pub(super) fn identify<G: Judgeable>(
    lab: &mut Lab<G>,
    pool: &[Case<G>],
    seed: u64,
) -> Result<Option<&'static Mistake<G>>, Error> {
    let Some(suspect) = matches(lab).next() else { return Ok(None) };
    let rich = plan::candidates::<G>(seed).take(RICH_GAMES).collect_vec();
    let of_each_profile = plan::sample::<G>(seed).take(G::PROFILES.len()).collect_vec();
    let tiny = pool.iter().take(TINY_GAMES_SEARCHED).map(|case| &case.game);
    let games = itertools::chain![tiny, &rich, &of_each_profile];
    let rivals = G::MISTAKES.iter().filter(|rival| rival.id != suspect.id);
    let rivals = rivals.map(|rival| rival.answer).chain([G::solve as fn(&G) -> _]);
    let telling = rivals.flat_map(|rival| {
        let telling = games.clone().filter(move |game| rival(game) != (suspect.answer)(game));
        telling.take(GAMES_AGAINST_EACH)
    });
    lab.try_all(telling.cloned())?;
    Ok(only_match(lab))
}

pub(super) fn look_for_a_second_bug<G: Judgeable>(
    lab: &mut Lab<G>,
    seed: u64,
) -> Result<(), Error> {
    lab.try_all(plan::candidates(seed).take(RICH_GAMES))
}

pub(super) fn only_match<G: Judgeable>(lab: &Lab<G>) -> Option<&'static Mistake<G>> {
    matches(lab).exactly_one().ok()
}
