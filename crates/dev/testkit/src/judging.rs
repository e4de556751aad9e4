//! What the judge relies on. Nothing here pins which games a seed gives.

use std::collections::HashSet;

use gridsim_puzzle::Puzzle;
use gridsim_puzzle::judging::{Dice, Judgeable, Mistake, Occurrence};
use itertools::Itertools;

use crate::{Problem, aimed_games};

/// How long a search goes on before it fails. Most end within a few rounds.
const MOST_ROUNDS: u64 = 100;

fn assert_contest_game<P: Problem>(game: &P::Game, origin: &str) {
    assert_eq!(game.contest_breaches(), [], "{origin} gives\n{game}");
    assert_eq!(game.to_string().parse().as_ref(), Ok(game), "{origin}");
}

fn tiny_games<G: Judgeable>(count: u64) -> impl Iterator<Item = (&'static str, G)> {
    (0..count).map(|seed| ("tiny", G::tiny(&mut Dice::new(seed, 0))))
}

/// A program must never be failed on a game that the contest could not ask.
pub fn aimed_games_are_within_the_contests_limits<P: Problem>() {
    let candidates =
        (0..100).map(|seed| ("candidate", P::Game::candidate(&mut Dice::new(seed, 0))));
    for (profile, game) in aimed_games(8).chain(tiny_games(500)).chain(candidates) {
        assert_contest_game::<P>(&game, profile);
    }
}

/// Walks away from each game, since limits are met only after several changes.
pub fn neighbours_are_within_the_contests_limits<P: Problem>() {
    let (mut dice, mut tweaks, mut shrinks) = (Dice::new(0, 0), 0, 0);
    for (_, start) in aimed_games::<P::Game>(1).chain(tiny_games(50)) {
        let mut game = start.clone();
        for _ in 0..30 {
            if let Some(tweaked) = game.tweaked(&mut dice) {
                assert_eq!(tweaked.contest_breaches(), [], "tweaking\n{game}gives\n{tweaked}");
                tweaks += u32::from(tweaked != game);
                game = tweaked;
            }
        }
        assert_contest_game::<P>(&game, "tweaking");

        let mut game = start;
        for _ in 0..8 {
            let mut smaller = game.smaller();
            for simpler in &smaller {
                assert_eq!(simpler.contest_breaches(), [], "shrinking\n{game}gives\n{simpler}");
            }
            if !smaller.is_empty() {
                shrinks += u32::from(smaller.iter().any(|simpler| simpler.size() < game.size()));
                game = smaller.swap_remove(dice.index(smaller.len().min(4)));
            }
        }
        assert_contest_game::<P>(&game, "shrinking");
    }
    assert!(tweaks > 100 && shrinks > 100, "only {tweaks} tweaks and {shrinks} shrinks");
}

/// And other dice another, so that `--seed` both repeats a run and varies it.
pub fn the_same_dice_give_the_same_game<P: Problem>() {
    for profile in P::Game::PROFILES {
        let game = |seed| (profile.generate)(&mut Dice::new(seed, 0));
        let first = game(0);
        assert_eq!(game(0), first, "{}", profile.name);
        assert!((1..20).any(|seed| game(seed) != first), "{} has one game", profile.name);
    }
}

/// A bug shows only in a game that brings its situation into play.
pub fn every_situation_comes_up<P: Problem>() {
    let mut unseen: HashSet<usize> = (0..P::Game::SITUATIONS.len()).collect();
    for (_, game) in aimed_games::<P::Game>(MOST_ROUNDS) {
        for occurrence in game.occurrences().iter() {
            assert!(occurrence.situation < P::Game::SITUATIONS.len());
            assert!(occurrence.first_turn <= occurrence.last_turn, "{occurrence:?} in\n{game}");
            unseen.remove(&occurrence.situation);
        }
        if unseen.is_empty() {
            break;
        }
    }
    let clauses = unseen.into_iter().map(|index| P::Game::SITUATIONS[index].clause.to_string());
    assert_eq!(clauses.collect_vec(), [""; 0], "situations that never come up");
}

/// Otherwise that rule could never be the first suspect.
pub fn every_rule_leads_a_situation<P: Problem>() {
    let leads = |id: &&str| P::Game::SITUATIONS.iter().any(|situation| situation.rules[0] == *id);
    assert_eq!(P::Game::RULES.ids().filter(|id| !leads(id)).collect_vec(), [""; 0]);
}

/// Rule ids are plain strings, which the compiler cannot check.
pub fn names_are_unique_and_rules_exist<P: Problem>() {
    assert_eq!(P::Game::PROFILES.iter().map(|profile| profile.name).duplicates().next(), None);
    assert_eq!(P::Game::MISTAKES.iter().map(|mistake| mistake.id).duplicates().next(), None);
    let suspected = P::Game::SITUATIONS.iter().flat_map(|situation| situation.rules).copied();
    let misplayed = P::Game::MISPLAYS.iter().flat_map(|misplay| misplay.rules).copied();
    for id in suspected.chain(misplayed).chain(P::Game::MISTAKES.iter().map(|mistake| mistake.rule))
    {
        assert!(P::Game::RULES.ids().contains(&id), "there is no rule {id}");
    }
}

/// Otherwise it is no mistake that a contest could fail a program for.
pub fn every_mistake_shows<P: Problem>() {
    for Mistake { id, answer, .. } in P::Game::MISTAKES {
        let shows = aimed_games(MOST_ROUNDS).any(|(_, game)| answer(&game) != game.solve());
        assert!(shows, "{id} gives the right answer to every game");
    }
}

/// A misplay that never changed the answer, or always did, could not tell good games from poor ones.
pub fn every_misplay_shows_in_some_games_only<P: Problem>() {
    for (number, misplay) in P::Game::MISPLAYS.iter().enumerate() {
        let mut shows = HashSet::new();
        for seed in 0..MOST_ROUNDS {
            let game = P::Game::candidate(&mut Dice::new(seed, 0));
            let moves =
                game.occurrences().iter().flat_map(Occurrence::moves).unique().collect_vec();
            let answers = moves.into_iter().filter_map(|at| (misplay.answer)(&game, at));
            shows.extend(answers.map(|answer| answer != game.solve()));
        }
        assert_eq!(shows.len(), 2, "misplay {number} gives only {shows:?}");
    }
}

/// Otherwise the judge could give one the other's name.
pub fn no_two_mistakes_always_agree<P: Problem>() {
    let mut alike = P::Game::MISTAKES.iter().array_combinations().collect_vec();
    assert!(!alike.is_empty(), "fewer than two mistakes are known");
    for (_, game) in aimed_games::<P::Game>(MOST_ROUNDS) {
        alike.retain(|[one, other]| (one.answer)(&game) == (other.answer)(&game));
        if alike.is_empty() {
            break;
        }
    }
    assert_eq!(alike.iter().map(|[one, other]| (one.id, other.id)).collect_vec(), []);
}
