//! The goals by which games are chosen, and which of them a game meets.

use std::collections::HashMap;

use crate::games::features::Feature;
use crate::games::misplays::{Misplays, misplays_for};
use crate::problem::Game;
use crate::tuning::{GAMES_FOR_A_GOAL, SMALL_VALUE, TRIES_FOR_A_GOAL};

/// Something that the games of a judgement should have between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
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
pub(crate) struct Search(HashMap<Goal, Attempts>);

impl Search {
    pub(crate) fn goals_met_by(&mut self, game: &Game) -> Vec<Goal> {
        let mut misplays = Misplays::of(game);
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
            for misplay in misplays_for(game.problem(), occurrence) {
                let goal = Goal::Shows { feature, misplay };
                let attempts = self.0.entry(goal).or_default();
                if attempts.met < GAMES_FOR_A_GOAL && attempts.tried < TRIES_FOR_A_GOAL {
                    attempts.tried += 1;
                    if misplays.shows(misplay, occurrence) {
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
fn small_values(game: &Game) -> Vec<(usize, u32)> {
    let text = game.to_string();
    let numbers = text.lines().take(1).flat_map(str::split_whitespace).flat_map(str::parse);
    numbers.enumerate().filter(|&(_, value)| value <= SMALL_VALUE).collect()
}
