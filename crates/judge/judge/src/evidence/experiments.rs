//! Tests the leading suspects with pairs of games that differ in that one thing.
//!
//! If a failing game's variation without the suspect fails too, the suspect is cleared. If the
//! plainest games with it pass, something narrower is to blame.

use gridsim_puzzle::judging::Dice;
use gridsim_runner::Error;
use itertools::Itertools;

use crate::games::features::{Case, Feature};
use crate::problem::Game;
use crate::ranking::by_games::GameClues;
use crate::runs::trials::Trials;
use crate::tuning::{
    COST_OF_A_LOST_FEATURE, EXPERIMENT_ROUNDS, FIRST_VARIED_GAMES, FURTHER_VARIED_GAMES,
    PLAINEST_FAILURES, PLAINEST_WITH, SITUATIONS_IN_A_ROUND, TURNS_OF_ONE_VARIATION,
    TURNS_OF_VARIATIONS, TWINS_TRIED, VARIATIONS_OF_A_GAME, VARIATIONS_WITHOUT,
};

pub(crate) fn run(
    trials: &mut Trials,
    small: &Game,
    pool: &[Case],
    dice: &mut Dice,
) -> Result<(), Error> {
    // Making variations takes longer than running a game, so they are kept for later rounds.
    let mut varied_games: Vec<VariedGame> = Vec::new();
    for _ in 0..EXPERIMENT_ROUNDS {
        if !trials.has_budget() {
            break;
        }
        let mut originals = originals(trials, dice);
        originals
            .retain(|original| varied_games.iter().all(|it| it.original.game != original.game));
        let count = if varied_games.is_empty() { FIRST_VARIED_GAMES } else { FURTHER_VARIED_GAMES };
        varied_games
            .extend(originals.into_iter().take(count).map(|it| VariedGame::of(trials, it, dice)));

        let clues = GameClues::of(trials, small);
        // Of those that the games so far cannot tell apart, each round tests another for each rule.
        let suspects = dice.shuffled(clues.suspects).into_iter();
        let suspects = suspects.sorted_by(|a, b| b.split.score.total_cmp(&a.split.score));
        let suspects = suspects.unique_by(|it| {
            (it.split.with, it.split.without, it.feature.situation(small.problem()).rules.first())
        });
        let mut games = Vec::new();
        for suspect in suspects.take(SITUATIONS_IN_A_ROUND) {
            games.extend(among_variations(&varied_games, suspect.feature));
            games.extend(new_pair(trials, pool, suspect.feature, dice));
        }
        for varied in &mut varied_games {
            varied.variations.retain(|variation| !games.contains(&variation.game));
        }
        trials.try_all(games)?;
    }
    Ok(())
}

/// The plainest failing games, no two with the same features, in no order.
fn originals<'a>(trials: &'a Trials, dice: &mut Dice) -> Vec<&'a Case> {
    let failures = trials.failures().into_iter().map(|trial| &trial.case);
    let distinct = failures.unique_by(|case| &case.features);
    dice.shuffled(distinct.k_smallest_by_key(PLAINEST_FAILURES, |case| case.feature_count()))
}

/// The variations of failing games that lose little but `suspect`, and the plainest that has it.
fn among_variations(varied_games: &[VariedGame], suspect: Feature) -> Vec<Game> {
    let without = varied_games.iter().filter_map(|varied| varied.nearest_without(suspect));
    let without =
        without.k_smallest_by_key(VARIATIONS_WITHOUT, |&(lost, _)| lost).map(|(_, it)| it);
    let with =
        varied_games.iter().flat_map(|varied| &varied.variations).filter(|it| it.has(suspect));
    without.chain(with.min_by_key(|it| it.feature_count())).map(|it| it.game.clone()).collect()
}

/// A plain game of the pool that has `suspect`, and its nearest variation that has not.
fn new_pair(trials: &Trials, pool: &[Case], suspect: Feature, dice: &mut Dice) -> Vec<Game> {
    let with =
        pool.iter().filter(|case| case.has(suspect)).sorted_by_key(|case| case.feature_count());
    let plainest = with.filter(|case| trials.trial_of(&case.game).is_none()).take(PLAINEST_WITH);
    let Some(case) = dice.shuffled(plainest).pop() else { return Vec::new() };
    let variations = changed_copies(&case.game, dice).take(TWINS_TRIED).map(Case::new).collect();
    let varied = VariedGame { original: case.clone(), variations };
    let twin = varied.nearest_without(suspect).map(|(_, twin)| twin);
    [case].into_iter().chain(twin).map(|it| it.game.clone()).collect()
}

/// Copies of a game with up to three changes each.
fn changed_copies(game: &Game, dice: &mut Dice) -> impl Iterator<Item = Game> {
    let vary = |_| (0..dice.roll(1..=3)).try_fold(game.clone(), |game, _| game.tweaked(dice));
    (0..VARIATIONS_OF_A_GAME).filter_map(vary)
}

/// A game, and variations of it that have not been run.
struct VariedGame {
    original: Case,
    variations: Vec<Case>,
}

impl VariedGame {
    fn of(trials: &Trials, original: &Case, dice: &mut Dice) -> Self {
        let new =
            changed_copies(&original.game, dice).filter(|game| trials.trial_of(game).is_none());
        let mut turns = 0;
        let variations = new.map(Case::new).take_while(|variation| {
            turns += variation.turns_played.min(TURNS_OF_ONE_VARIATION);
            turns < TURNS_OF_VARIATIONS
        });
        Self { original: original.clone(), variations: variations.collect() }
    }

    /// The variation that loses `suspect` and the fewest other features, and how many those are.
    fn nearest_without(&self, suspect: Feature) -> Option<(usize, &Case)> {
        let without =
            self.variations.iter().filter(|case| self.original.has(suspect) && !case.has(suspect));
        let changes = |case: &Case| {
            COST_OF_A_LOST_FEATURE * self.original.features.difference_count(&case.features)
                + case.features.difference_count(&self.original.features)
        };
        without.map(|case| (changes(case), case)).min_by_key(|&(changes, _)| changes)
    }
}
