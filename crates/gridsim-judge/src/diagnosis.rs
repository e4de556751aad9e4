//! From a failing game to the smallest one, and to the rule that the program most likely breaks,
//! by the program's outputs alone.

mod experiments;
mod mistakes;
mod ranking;

use gridsim_puzzle::judging::{Judgeable, Mistake};
use itertools::Itertools;

use self::ranking::Ranking;
pub(crate) use self::ranking::Suspect;
use crate::features::{Case, Feature};
use crate::inquiry::{Inquiry, Trial};
use crate::outcome::Blemish;
use crate::report::Failure;
use crate::shrink::{first_wrong_turn, shrink};
use crate::{Error, Verdict, plan, words};

// Budgets in runs, not in seconds, so that a report does not depend on timing.
const SURVEY_RUNS: usize = 72;
const SHRINK_RUNS: usize = 260;
const MISTAKE_RUNS: usize = 90;
/// Experiments get what is left of this after the stages before them, or the least.
const RUNS_UP_TO_EXPERIMENTS: usize = 400;
const LEAST_EXPERIMENT_RUNS: usize = 120;
const LAST_SHRINK_RUNS: usize = 90;
const TURN_RUNS: usize = 400;
/// The tiny games that the survey and the experiments choose from.
const POOL: usize = 1500;

#[derive(Debug)]
pub(crate) enum Finding<G: Judgeable> {
    /// Gives the program's very output on all of so many games.
    Mistake(&'static Mistake<G>, usize),
    Likely(Suspect),
    /// So many games failed, of so many.
    Unclear(usize, usize),
    /// The clearest suspect says only that the game is large.
    TooLarge(Suspect),
    Blemished(Blemish),
    LeftOverState,
}

pub(crate) fn inquire<G: Judgeable>(
    mut inquiry: Inquiry<G>,
    first: Trial<G>,
    seed: u64,
) -> Result<Failure<G>, Error> {
    let pool = plan::tiny_games(seed, POOL).into_iter().map(Case::new).collect_vec();
    inquiry.begin(&words::SURVEYING, SURVEY_RUNS);
    inquiry.try_all(plan::survey(&pool, SURVEY_RUNS))?;
    inquiry.begin(&words::SHRINKING, SHRINK_RUNS);
    let start = smallest_failure(&inquiry, None).unwrap_or_else(|| first.case.game.clone());
    let mut small = shrink(&mut inquiry, start)?;

    let blemish = common_blemish(&inquiry);
    if blemish.is_none() {
        inquiry.begin(&words::COMPARING, MISTAKE_RUNS);
        mistakes::put_to_the_test(&mut inquiry, &pool, seed)?;
        if mistakes::only_match(&inquiry).is_none() {
            let left = RUNS_UP_TO_EXPERIMENTS.saturating_sub(inquiry.spent());
            inquiry.begin(&words::EXPERIMENTING, left.max(LEAST_EXPERIMENT_RUNS));
            experiments::run(&mut inquiry, &small, &pool, seed)?;
        }
        inquiry.begin(&words::SHRINKING, LAST_SHRINK_RUNS);
        let leader = Ranking::of(&inquiry, &small).clear_leader().map(|suspect| suspect.feature);
        let start = smallest_failure(&inquiry, leader).unwrap_or(small);
        small = shrink(&mut inquiry, start)?;
    }

    let (trial, first_wrong_turn) = settle(&mut inquiry, &small, first)?;
    let mistake = blemish.is_none().then(|| mistakes::only_match(&inquiry)).flatten();
    let ranking = Ranking::of(&inquiry, &trial.case.game);
    let failed = inquiry.trials.iter().filter(|trial| trial.outcome.failed()).count();
    let finding = match (blemish, mistake, ranking.clear_leader()) {
        (Some(blemish), ..) => Finding::Blemished(blemish),
        (_, Some(mistake), _) => Finding::Mistake(mistake, inquiry.trials.len()),
        (.., Some(suspect)) if suspect.feature.is_about_size::<G>() => Finding::TooLarge(suspect),
        (.., Some(suspect)) => Finding::Likely(suspect),
        (.., None) => Finding::Unclear(failed, inquiry.trials.len()),
    };
    let rules = mistake.map(|it| it.rule).into_iter().chain(ranking.rules()).unique().take(3);
    let rules = if blemish.is_some() { Vec::new() } else { rules.collect() };
    let turn = match finding {
        Finding::TooLarge(_) => trial.case.turns_played,
        _ => turn_that_matters(&trial.case, &ranking, rules.first().copied()),
    };
    Ok(Failure {
        first_wrong_turn,
        finding,
        rules,
        turn,
        ..Failure::left_over(&inquiry.harness, vec![trial.case.game], trial.outcome)
    })
}

/// Set if every failing output holds the right answer; other output outweighs layout.
fn common_blemish<G: Judgeable>(inquiry: &Inquiry<G>) -> Option<Blemish> {
    let failures = inquiry.trials.iter().filter(|trial| trial.outcome.failed());
    let blemishes: Option<Vec<_>> = failures.map(|trial| trial.outcome.blemish).collect();
    blemishes?.into_iter().max_by_key(|&blemish| blemish == Blemish::OtherOutput)
}

fn smallest_failure<G: Judgeable>(inquiry: &Inquiry<G>, showing: Option<Feature>) -> Option<G> {
    let mut failures = inquiry.failures().into_iter().map(|trial| &trial.case);
    failures
        .find(|case| showing.is_none_or(|feature| case.has(feature)))
        .map(|case| case.game.clone())
}

/// Cuts the game at its first wrong turn. What only failed a shortened time limit does not count.
fn settle<G: Judgeable>(
    inquiry: &mut Inquiry<G>,
    small: &G,
    first: Trial<G>,
) -> Result<(Trial<G>, Option<u32>), Error> {
    inquiry.begin(&words::FINDING_TURN, TURN_RUNS);
    let turn = first_wrong_turn(inquiry, small)?;
    let cut = turn.and_then(|turn| small.with_turn_count(turn));
    for game in cut.iter().chain([small]).dedup() {
        let trial = inquiry.confirm(game)?;
        if trial.outcome.verdict == inquiry.verdict {
            return Ok((trial, turn));
        }
    }
    let is_only_slow = inquiry.verdict == Verdict::TimeLimit;
    let turn = if is_only_slow { None } else { first_wrong_turn(inquiry, &first.case.game)? };
    Ok((first, turn))
}

/// Where the strongest suspect of the leading rule first comes up; failing that, the last turn.
fn turn_that_matters<G: Judgeable>(
    case: &Case<G>,
    ranking: &Ranking<G>,
    rule: Option<&str>,
) -> u32 {
    let sightings = case.game.sightings();
    let mut of_rule =
        ranking.suspects().filter(|it| it.feature.situation::<G>().rules.first().copied() == rule);
    let sighting =
        of_rule.find_map(|suspect| sightings.iter().find(|&it| Feature::of(it) == suspect.feature));
    sighting.map_or(case.turns_played, |sighting| sighting.first_turn)
}
