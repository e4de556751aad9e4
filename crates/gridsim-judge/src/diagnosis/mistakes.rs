//! Is it a known mistake? Only if that gives the program's very output on every game tried.

use gridsim_puzzle::judging::{Judgeable, Mistake};
use itertools::Itertools;

use crate::features::Case;
use crate::inquiry::{Inquiry, Trial};
use crate::outcome::same_tokens;
use crate::{Error, Verdict, plan};

/// Games on which a mistake is set against each other reading, the right one too.
const GAMES_AGAINST_EACH: usize = 3;
/// Further games of all kinds, on which a second bug would show.
const GAMES_OF_ALL_KINDS: usize = 50;

fn explains<G: Judgeable>(inquiry: &Inquiry<G>, mistake: &Mistake<G>, trial: &Trial<G>) -> bool {
    matches!(trial.outcome.verdict, Verdict::Accepted | Verdict::WrongAnswer)
        && same_tokens(
            &trial.outcome.got,
            &inquiry.harness.form.output([(mistake.answer)(&trial.case.game)]),
        )
}

fn matches<G: Judgeable>(
    inquiry: &Inquiry<G>,
    counts: impl Fn(&Trial<G>) -> bool,
) -> Vec<&'static Mistake<G>> {
    // Failures first: they rule out nearly every mistake at once.
    let trials = inquiry
        .trials
        .iter()
        .filter(|trial| counts(trial))
        .sorted_by_key(|trial| !trial.outcome.failed());
    G::MISTAKES
        .iter()
        .filter(|mistake| trials.clone().all(|trial| explains(inquiry, mistake, trial)))
        .collect()
}

pub(super) fn only_match<G: Judgeable>(inquiry: &Inquiry<G>) -> Option<&'static Mistake<G>> {
    matches(inquiry, |_| true).into_iter().exactly_one().ok()
}

/// Runs games that tell the mistakes that match so far from all other readings.
pub(super) fn put_to_the_test<G: Judgeable>(
    inquiry: &mut Inquiry<G>,
    pool: &[Case<G>],
    seed: u64,
) -> Result<(), Error> {
    let ran_in_time = |trial: &Trial<G>| trial.outcome.verdict != Verdict::TimeLimit;
    let Some(&suspect) =
        matches(inquiry, ran_in_time).first().filter(|_| inquiry.verdict == Verdict::WrongAnswer)
    else {
        return Ok(());
    };
    let aimed = plan::block::<G>(seed, 0);
    let games = pool.iter().take(plan::BLOCK).chain(&aimed).map(|case| &case.game);
    let rivals = G::MISTAKES
        .iter()
        .filter(|rival| rival.id != suspect.id)
        .map(|rival| rival.answer)
        .chain([G::solve as fn(&G) -> _]);
    let telling = rivals.flat_map(|rival| {
        games
            .clone()
            .filter(move |game| rival(game) != (suspect.answer)(game))
            .take(GAMES_AGAINST_EACH)
    });
    inquiry.try_all(
        telling.chain(aimed.iter().take(GAMES_OF_ALL_KINDS).map(|case| &case.game)).cloned(),
    )?;

    // A large game may have missed only the shortened time limit.
    let late = inquiry
        .trials
        .iter()
        .filter(|trial| !ran_in_time(trial))
        .map(|trial| trial.case.game.clone());
    for game in late.collect_vec() {
        if matches(inquiry, ran_in_time).is_empty() || !ran_in_time(&inquiry.confirm(&game)?) {
            break;
        }
    }
    Ok(())
}
