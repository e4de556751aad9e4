//! Which games to run, and in which order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter::{once_with, repeat_with};

use gridsim_puzzle::judging::Dice;
use itertools::Itertools;

use crate::games::features::{Case, Feature};
use crate::games::generate::by_shares;
use crate::games::search::{Goal, Search};
use crate::problem::{Game, Problem};
use crate::tuning::{
    CANDIDATES, CANDIDATES_FROM_PROFILES, OPENING_GAMES, SEARCHED_GAMES, WORTH, WORTH_KEPT,
    WORTH_OF_A_VALUE, WORTH_OF_A_WAY,
};

/// The streams of chance that are not a block's, which count up from 0.
const TINY_STREAM: u64 = u64::MAX;
const CANDIDATE_STREAM: u64 = u64::MAX - 1;
const SAMPLE_STREAM: u64 = u64::MAX - 2;
pub(crate) const EXPERIMENT_STREAM: u64 = u64::MAX - 3;

/// A block of games is some of every profile, then the best of a search. So `--games` only adds to the
/// end of a run.
pub(crate) fn games(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Game> {
    (0..).flat_map(move |block| {
        let opening = once_with(move || opening(problem, Dice::new(seed, 2 * block)));
        opening
            .chain(once_with(move || searched(problem, Dice::new(seed, 2 * block + 1))))
            .flatten()
    })
}

pub(crate) fn tiny_games(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Game> {
    let mut dice = Dice::new(seed, TINY_STREAM);
    repeat_with(move || (problem.tiny)(&mut dice))
}

pub(crate) fn candidates(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Game> {
    let mut dice = Dice::new(seed, CANDIDATE_STREAM);
    repeat_with(move || (problem.candidate)(&mut dice))
}

/// Games of all kinds and sizes, which are not among [`games`].
pub(crate) fn sample(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Game> {
    let mut dice = Dice::new(seed, SAMPLE_STREAM);
    let profiles = (problem.profiles)().into_iter().cycle();
    profiles.map(move |profile| (problem.game_of_profile)(profile, &mut dice))
}

/// One of each profile, from the start of [`sample`].
pub(crate) fn one_of_each_profile(
    problem: &'static Problem,
    seed: u64,
) -> impl Iterator<Item = Game> {
    sample(problem, seed).take((problem.profiles)().len())
}

/// Games that cover the most between them, though each brings little into play; the plainest first.
pub(crate) fn varied_sample(pool: &[Case], count: usize) -> impl Iterator<Item = Game> {
    let offers = pool.iter().map(|case| Offer { cost: case.feature_count(), ..Offer::of(case) });
    let chosen = most_covering(&offers.collect_vec(), count);
    let chosen = chosen.into_iter().map(|place| &pool[place]);
    chosen.sorted_by_key(|case| case.feature_count()).map(|case| case.game.clone())
}

fn from_profiles(problem: &Problem, dice: &mut Dice, count: usize) -> Vec<Game> {
    let profiles = by_shares(problem).into_iter().cycle().take(count);
    profiles.map(|profile| (problem.game_of_profile)(profile, dice)).collect()
}

fn opening(problem: &Problem, mut dice: Dice) -> Vec<Game> {
    let cases =
        from_profiles(problem, &mut dice, OPENING_GAMES).into_iter().map(Case::new).collect_vec();
    let offers = cases.iter().map(Offer::of).collect_vec();
    let order = most_covering(&offers, OPENING_GAMES);
    order.into_iter().map(|place| cases[place].game.clone()).collect()
}

fn searched(problem: &Problem, mut dice: Dice) -> Vec<Game> {
    let mut pool = repeat_with(|| (problem.candidate)(&mut dice)).take(CANDIDATES).collect_vec();
    pool.extend(from_profiles(problem, &mut dice, CANDIDATES_FROM_PROFILES));
    let mut search = Search::default();
    let offers = pool.iter().map(|game| Offer { goals: search.goals_met_by(game), cost: 1 });
    let offers = offers.collect_vec();
    most_covering(&offers, SEARCHED_GAMES).into_iter().map(|place| pool[place].clone()).collect()
}

/// The goals that a game meets.
struct Offer {
    goals: Vec<Goal>,
    cost: usize,
}

impl Offer {
    fn of(case: &Case) -> Self {
        Self { goals: case.features.ones().map(Feature).map(Goal::ComesUp).collect(), cost: 1 }
    }
}

fn first_worth(goal: Goal) -> u64 {
    match goal {
        Goal::WithValue { .. } => WORTH_OF_A_VALUE,
        Goal::ComesUp(feature) | Goal::Shows { feature, .. } => {
            if feature.way().is_some() {
                WORTH_OF_A_WAY
            } else {
                WORTH
            }
        }
    }
}

/// The places of `count` offers, each the one that adds most to those before it.
///
/// As gains only fall, an offer is looked at again only when it comes to the top.
fn most_covering(offers: &[Offer], count: usize) -> Vec<usize> {
    // Goals are numbered once, as their worth is looked up again and again.
    let mut numbers = HashMap::new();
    let mut worth = Vec::new();
    let mut number = |&goal: &Goal| {
        *numbers.entry(goal).or_insert_with(|| {
            worth.push(first_worth(goal));
            worth.len() - 1
        })
    };
    let goals =
        offers.iter().map(|it| it.goals.iter().map(&mut number).collect_vec()).collect_vec();

    let mut queue: BinaryHeap<_> =
        (0..offers.len()).map(|place| (u64::MAX, Reverse(place))).collect();
    let mut chosen = Vec::new();
    while chosen.len() < count
        && let Some((promised, Reverse(place))) = queue.pop()
    {
        let cost = offers[place].cost.max(1) as u64;
        let gain = goals[place].iter().map(|&goal| worth[goal]).sum::<u64>() / cost;
        if gain < promised {
            queue.push((gain, Reverse(place)));
        } else {
            goals[place].iter().for_each(|&goal| worth[goal] = worth[goal] * WORTH_KEPT / 100);
            chosen.push(place);
        }
    }
    chosen
}
