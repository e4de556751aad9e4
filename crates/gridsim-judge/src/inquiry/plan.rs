//! Which games to run, and in which order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::iter::{once_with, repeat_with};

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use super::features::{Case, Feature};
use super::generate::by_shares;
use super::search::{Goal, Search};

/// A block of games is some of every profile, then the best of a search. `--games` only adds to
/// the end of a run, and a program that fails early never waits for the search.
const AIMED: usize = 50;
const SEARCHED: usize = 150;
/// What the search chooses from.
const AIMED_CANDIDATES: usize = 100;
const CANDIDATES: usize = 1200;

/// The streams of chance that are not a block's, which count up from 0.
const TINY_STREAM: u64 = u64::MAX;
const CANDIDATE_STREAM: u64 = u64::MAX - 1;
const SAMPLE_STREAM: u64 = u64::MAX - 2;
pub(super) const EXPERIMENT_STREAM: u64 = u64::MAX - 3;

/// What it is worth to meet a goal for the first time. A direction or a value is a detail, worth less.
const WORTH: u64 = 1 << 40;
const WORTH_OF_A_WAY: u64 = WORTH / 4;
const WORTH_OF_A_VALUE: u64 = WORTH / 16;

pub(super) fn games<G: Judgeable>(seed: u64) -> impl Iterator<Item = G> {
    (0..).flat_map(move |block| {
        let opening = once_with(move || opening::<G>(Dice::new(seed, 2 * block)));
        opening.chain(once_with(move || searched(Dice::new(seed, 2 * block + 1)))).flatten()
    })
}

pub(super) fn tiny_games<G: Judgeable>(seed: u64) -> impl Iterator<Item = G> {
    let mut dice = Dice::new(seed, TINY_STREAM);
    repeat_with(move || G::tiny(&mut dice))
}

pub(super) fn candidates<G: Judgeable>(seed: u64) -> impl Iterator<Item = G> {
    let mut dice = Dice::new(seed, CANDIDATE_STREAM);
    repeat_with(move || G::candidate(&mut dice))
}

/// Games of all kinds and sizes, which are not among [`games`].
pub(super) fn sample<G: Judgeable>(seed: u64) -> impl Iterator<Item = G> {
    let mut dice = Dice::new(seed, SAMPLE_STREAM);
    G::PROFILES.iter().cycle().map(move |profile| (profile.generate)(&mut dice))
}

/// Games that cover the most between them, though each brings little into play; the plainest first.
pub(super) fn survey<G: Judgeable>(pool: &[Case<G>], count: usize) -> impl Iterator<Item = G> {
    let offers = pool.iter().map(|case| Offer { cost: case.feature_count(), ..Offer::of(case) });
    let chosen = most_covering(&offers.collect_vec(), count);
    let chosen = chosen.into_iter().map(|place| &pool[place]);
    chosen.sorted_by_key(|case| case.feature_count()).map(|case| case.game.clone())
}

fn aimed<G: Judgeable>(dice: &mut Dice, count: usize) -> Vec<G> {
    by_shares::<G>().cycle().take(count).map(|profile| (profile.generate)(dice)).collect()
}

fn opening<G: Judgeable>(mut dice: Dice) -> Vec<G> {
    let cases = aimed::<G>(&mut dice, AIMED).into_iter().map(Case::new).collect_vec();
    let offers = cases.iter().map(Offer::of).collect_vec();
    let order = most_covering(&offers, AIMED);
    order.into_iter().map(|place| cases[place].game.clone()).collect()
}

fn searched<G: Judgeable>(mut dice: Dice) -> Vec<G> {
    let mut pool = repeat_with(|| G::candidate(&mut dice)).take(CANDIDATES).collect_vec();
    pool.extend(aimed(&mut dice, AIMED_CANDIDATES));
    let mut search = Search::default();
    let offers = pool.iter().map(|game| Offer { goals: search.goals_met_by(game), cost: 1 });
    let offers = offers.collect_vec();
    most_covering(&offers, SEARCHED).into_iter().map(|place| pool[place].clone()).collect()
}

/// The goals that a game meets.
struct Offer {
    goals: Vec<Goal>,
    cost: usize,
}

impl Offer {
    fn of<G>(case: &Case<G>) -> Self {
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
/// A real bug does not show every time that a misplay does, so meeting a goal again counts too, for
/// less. As gains only fall, an offer is looked at again only when it comes to the top.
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
            goals[place].iter().for_each(|&goal| worth[goal] = worth[goal] * 2 / 5);
            chosen.push(place);
        }
    }
    chosen
}
