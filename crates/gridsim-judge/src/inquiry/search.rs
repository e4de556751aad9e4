//! Looks for games in which a misplay shows.
//!
//! That a situation comes up says little: the answer may not depend on it. So the game is played
//! again with a misplay in that very move, to see whether the answer changes.

use std::collections::HashMap;

use gridsim_puzzle::judging::{Judgeable, Move, Occurrence};

use super::features::Feature;

/// A goal is no longer tested once this many games meet it, or this many have been tried.
const GAMES_WANTED: u32 = 6;
const MOST_TRIES: u32 = 100;
/// Up to this, each value of a number in the first line is a goal, with each situation.
const SMALL_VALUE: u32 = 12;

/// One game, with the misplays that it has been played with.
pub(super) struct Replays<'a, G: Judgeable> {
    game: &'a G,
    right: G::Answer,
    answers: HashMap<(usize, Move), Option<G::Answer>>,
}

impl<'a, G: Judgeable> Replays<'a, G> {
    pub(super) fn of(game: &'a G) -> Self {
        Self { game, right: game.solve(), answers: HashMap::new() }
    }

    /// The answer after that misplay in that move, if it is a wrong one.
    pub(super) fn wrong_answer(&mut self, misplay: usize, at: Move) -> Option<&G::Answer> {
        let play = || (G::MISPLAYS[misplay].answer)(self.game, at).filter(|it| *it != self.right);
        self.answers.entry((misplay, at)).or_insert_with(play).as_ref()
    }

    fn shows(&mut self, misplay: usize, occurrence: Occurrence) -> bool {
        occurrence.moves().any(|at| self.wrong_answer(misplay, at).is_some())
    }

    /// Whether the answer depends on a situation, where it came up.
    pub(super) fn depends_on(&mut self, occurrence: Occurrence) -> bool {
        misplays_for::<G>(occurrence).next().is_none()
            || misplays_for::<G>(occurrence).any(|misplay| self.shows(misplay, occurrence))
    }
}

/// The places of the misplays that get a situation wrong. There are none for a situation that is no
/// move's, but says how large the game is or how it ends.
pub(super) fn misplays_for<G: Judgeable>(occurrence: Occurrence) -> impl Iterator<Item = usize> {
    let rule = G::SITUATIONS[occurrence.situation].rules.first();
    let rule = rule.filter(|_| occurrence.moves().next().is_some());
    (0..G::MISPLAYS.len())
        .filter(move |&misplay| rule.is_some_and(|it| G::MISPLAYS[misplay].rules.contains(it)))
}

/// Something that the games of a judgement should have between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    ComesUp(Feature),
    /// The answer changes if that misplay is made where the feature comes up.
    Shows {
        feature: Feature,
        misplay: usize,
    },
    /// A bug may hang on one value, as when two numbers of the first line are mixed up.
    WithValue {
        place: usize,
        value: u32,
        situation: usize,
    },
}

#[derive(Clone, Copy, Default)]
struct Attempts {
    tried: u32,
    met: u32,
}

#[derive(Default)]
pub(super) struct Search(HashMap<Goal, Attempts>);

impl Search {
    pub(super) fn goals_met_by<G: Judgeable>(&mut self, game: &G) -> Vec<Goal> {
        let mut replays = Replays::of(game);
        let values = small_values(game);
        let mut met = Vec::new();
        for occurrence in game.occurrences().iter() {
            let feature = Feature::of(occurrence);
            met.push(Goal::ComesUp(feature));
            if occurrence.way.is_none() {
                let situation = occurrence.situation;
                let with = |&(place, value)| Goal::WithValue { place, value, situation };
                met.extend(values.iter().map(with));
            }
            for misplay in misplays_for::<G>(occurrence) {
                let goal = Goal::Shows { feature, misplay };
                let attempts = self.0.entry(goal).or_default();
                if attempts.met < GAMES_WANTED && attempts.tried < MOST_TRIES {
                    attempts.tried += 1;
                    if replays.shows(misplay, occurrence) {
                        attempts.met += 1;
                        met.push(goal);
                    }
                }
            }
        }
        met
    }
}

/// The small numbers of a game's first line, each after its place there.
fn small_values<G: Judgeable>(game: &G) -> Vec<(usize, u32)> {
    let text = game.to_string();
    let numbers = text.lines().take(1).flat_map(str::split_whitespace).flat_map(str::parse);
    numbers.enumerate().filter(|&(_, value)| value <= SMALL_VALUE).collect()
}
