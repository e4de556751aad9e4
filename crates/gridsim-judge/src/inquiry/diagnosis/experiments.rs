//! Tests the leading suspects with pairs of games that differ in that one thing.
//!
//! If a failing game's neighbour without the suspect fails too, the suspect is cleared. If the
//! plainest games with it pass, something narrower is to blame.

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use super::ranking::Ranking;
use crate::Error;
use crate::inquiry::features::{Case, Feature};
use crate::inquiry::lab::Lab;

const MOST_ROUNDS: usize = 10;
const SUSPECTS: usize = 5;
/// How many failing games get a family in the first round and in each later one, and among how many
/// they are chosen.
const FIRST_PARENTS: usize = 10;
const FURTHER_PARENTS: usize = 5;
const PLAINEST_FAILURES: usize = 30;
/// For each suspect in a round.
const NEIGHBORS_WITHOUT: usize = 4;
const PLAINEST_OF_POOL: usize = 12;
const TWINS_TRIED: usize = 30;
/// Neighbours are played by the model before any is chosen; this bounds the turns for one parent.
const MODEL_TURNS: u32 = 2500;
const MOST_NEIGHBORS: u32 = 150;

pub(super) fn run<G: Judgeable>(
    lab: &mut Lab<G>,
    small: &G,
    pool: &[Case<G>],
    dice: &mut Dice,
) -> Result<(), Error> {
    // Making a family takes longer than running a game, so each is kept for later rounds.
    let mut families: Vec<Family<G>> = Vec::new();
    for _ in 0..MOST_ROUNDS {
        if !lab.has_budget() {
            break;
        }
        let mut parents = parents(lab, dice);
        parents.retain(|parent| families.iter().all(|it| it.parent.game != parent.game));
        let newcomers = if families.is_empty() { FIRST_PARENTS } else { FURTHER_PARENTS };
        families.extend(parents.into_iter().take(newcomers).map(|it| Family::of(lab, it, dice)));

        let ranking = Ranking::of(lab, small);
        // Of those that the games so far cannot tell apart, each round tests another for each rule.
        let suspects = dice.shuffled(ranking.suspects()).into_iter();
        let suspects = suspects.sorted_by(|a, b| b.split.score.total_cmp(&a.split.score));
        let suspects = suspects.unique_by(|it| {
            (it.split.with, it.split.without, it.feature.situation::<G>().rules.first())
        });
        let mut games = Vec::new();
        for suspect in suspects.take(SUSPECTS) {
            games.extend(among_neighbors(&families, suspect.feature));
            games.extend(new_pair(lab, pool, suspect.feature, dice));
        }
        for family in &mut families {
            family.neighbors.retain(|neighbor| !games.contains(&neighbor.game));
        }
        lab.try_all(games)?;
    }
    Ok(())
}

/// The plainest failing games, no two with the same features, in no order.
fn parents<'a, G: Judgeable>(lab: &'a Lab<G>, dice: &mut Dice) -> Vec<&'a Case<G>> {
    let failures = lab.failures().into_iter().map(|trial| &trial.case);
    let distinct = failures.unique_by(|case| &case.features);
    dice.shuffled(distinct.k_smallest_by_key(PLAINEST_FAILURES, |case| case.feature_count()))
}

/// The neighbours of failing games that lose little but `suspect`, and the plainest that has it.
fn among_neighbors<G: Judgeable>(families: &[Family<G>], suspect: Feature) -> Vec<G> {
    let without = families.iter().filter_map(|family| family.nearest_without(suspect));
    let without = without.k_smallest_by_key(NEIGHBORS_WITHOUT, |&(lost, _)| lost).map(|(_, it)| it);
    let with = families.iter().flat_map(|family| &family.neighbors).filter(|it| it.has(suspect));
    without.chain(with.min_by_key(|it| it.feature_count())).map(|it| it.game.clone()).collect()
}

/// A plain game of the pool that has `suspect`, and its nearest neighbour that has not.
fn new_pair<G: Judgeable>(
    lab: &Lab<G>,
    pool: &[Case<G>],
    suspect: Feature,
    dice: &mut Dice,
) -> Vec<G> {
    let with =
        pool.iter().filter(|case| case.has(suspect)).sorted_by_key(|case| case.feature_count());
    let plainest = with.filter(|case| lab.trial_of(&case.game).is_none()).take(PLAINEST_OF_POOL);
    let Some(case) = dice.shuffled(plainest).pop() else { return Vec::new() };
    let neighbors = variations(&case.game, dice).take(TWINS_TRIED).map(Case::new).collect();
    let family = Family { parent: case.clone(), neighbors };
    let twin = family.nearest_without(suspect).map(|(_, twin)| twin);
    [case].into_iter().chain(twin).map(|it| it.game.clone()).collect()
}

/// Copies of a game with up to three changes each.
fn variations<G: Judgeable>(game: &G, dice: &mut Dice) -> impl Iterator<Item = G> {
    let vary = |_| (0..dice.roll(1..=3)).try_fold(game.clone(), |game, _| game.tweaked(dice));
    (0..MOST_NEIGHBORS).filter_map(vary)
}

/// A game, and neighbours of it that have not been run.
struct Family<G> {
    parent: Case<G>,
    neighbors: Vec<Case<G>>,
}

impl<G: Judgeable> Family<G> {
    fn of(lab: &Lab<G>, parent: &Case<G>, dice: &mut Dice) -> Self {
        let new = variations(&parent.game, dice).filter(|game| lab.trial_of(game).is_none());
        let mut turns = 0;
        let neighbors = new.map(Case::new).take_while(|neighbor| {
            turns += neighbor.turns_played.min(MODEL_TURNS / 40);
            turns < MODEL_TURNS
        });
        Self { parent: parent.clone(), neighbors: neighbors.collect() }
    }

    /// The neighbour that loses `suspect` and the fewest other features, and how many those are.
    fn nearest_without(&self, suspect: Feature) -> Option<(usize, &Case<G>)> {
        let without =
            self.neighbors.iter().filter(|case| self.parent.has(suspect) && !case.has(suspect));
        let changes = |case: &Case<G>| {
            3 * self.parent.features.difference_count(&case.features)
                + case.features.difference_count(&self.parent.features)
        };
        without.map(|case| (changes(case), case)).min_by_key(|&(changes, _)| changes)
    }
}
