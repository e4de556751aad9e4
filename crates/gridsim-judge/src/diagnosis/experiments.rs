//! Tests the leading suspects with pairs of games that differ in that one thing.
//!
//! If a failing game's neighbour without the suspect fails too, the suspect is cleared. If the
//! plainest games with it pass, something narrower is to blame.

use gridsim_puzzle::judging::{Dice, Judgeable};
use itertools::Itertools;

use super::ranking::Ranking;
use crate::features::{Case, Feature};
use crate::inquiry::Inquiry;
use crate::{Error, plan};

const MOST_ROUNDS: usize = 10;
const SUSPECTS: usize = 5;
const PARENTS: usize = 10;
/// For each suspect in a round: neighbours without it, and pairs that are new altogether.
const NEIGHBORS_WITHOUT: usize = 4;
const FRESH_PAIRS: usize = 1;
/// Neighbours are played by the model before any is chosen; this bounds the turns for one parent.
const MODEL_TURNS: u32 = 2500;
const MOST_NEIGHBORS: u32 = 150;

pub(super) fn run<G: Judgeable>(
    inquiry: &mut Inquiry<G>,
    small: &G,
    pool: &[Case<G>],
    seed: u64,
) -> Result<(), Error> {
    let dice = &mut Dice::new(seed, plan::EXPERIMENT_STREAM);
    for _ in 0..MOST_ROUNDS {
        if !inquiry.has_budget() {
            break;
        }
        let ranking = Ranking::of(inquiry, small);
        let suspects =
            ranking.suspects().unique_by(|it| (it.with, it.without)).take(SUSPECTS).collect_vec();
        let families = parents(inquiry, dice)
            .into_iter()
            .map(|it| Family::of(inquiry, it, dice))
            .collect_vec();
        let mut games = Vec::new();
        for suspect in suspects.iter().map(|suspect| suspect.feature) {
            let without = families.iter().filter_map(|family| family.nearest_without(suspect));
            games.extend(
                without
                    .k_smallest_by_key(NEIGHBORS_WITHOUT, |&(lost, _)| lost)
                    .map(|(_, it)| it.game.clone()),
            );

            let with = families
                .iter()
                .flat_map(|family| &family.neighbors)
                .filter(|case| case.has(suspect));
            games
                .extend(with.min_by_key(|case| case.feature_count()).map(|case| case.game.clone()));

            let fresh = pool
                .iter()
                .filter(|case| case.has(suspect) && inquiry.trial_of(&case.game).is_none());
            for case in dice
                .shuffled(fresh.k_smallest_by_key(12, |case| case.feature_count()))
                .into_iter()
                .take(FRESH_PAIRS)
            {
                let family = Family::of(inquiry, case, dice);
                games.push(case.game.clone());
                games.extend(family.nearest_without(suspect).map(|(_, twin)| twin.game.clone()));
            }
        }
        inquiry.try_all(games)?;
    }
    Ok(())
}

/// Some of the plainest failing games, no two with the same features.
fn parents<'a, G: Judgeable>(inquiry: &'a Inquiry<G>, dice: &mut Dice) -> Vec<&'a Case<G>> {
    let failures =
        inquiry.failures().into_iter().map(|trial| &trial.case).unique_by(|case| &case.features);
    let plainest = failures.k_smallest_by_key(3 * PARENTS, |case| case.feature_count());
    dice.shuffled(plainest).into_iter().take(PARENTS).collect()
}

/// A game, and neighbours of it that have not been run.
struct Family<'a, G> {
    parent: &'a Case<G>,
    neighbors: Vec<Case<G>>,
}

impl<'a, G: Judgeable> Family<'a, G> {
    fn of(inquiry: &Inquiry<G>, parent: &'a Case<G>, dice: &mut Dice) -> Self {
        let (mut neighbors, mut turns) = (Vec::new(), 0);
        for _ in 0..MOST_NEIGHBORS {
            let tweaked =
                (0..dice.roll(1..=3)).try_fold(parent.game.clone(), |game, _| game.tweaked(dice));
            if let Some(game) =
                tweaked.filter(|game| turns < MODEL_TURNS && inquiry.trial_of(game).is_none())
            {
                let neighbor = Case::new(game);
                turns += neighbor.turns_played.min(MODEL_TURNS / 40);
                neighbors.push(neighbor);
            }
        }
        Self { parent, neighbors }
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
