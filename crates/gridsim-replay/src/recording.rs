//! Plays the chosen turns once and keeps what was told, within the limits of a useful replay.

use std::collections::HashMap;

use gridsim_puzzle::story::{Actor, Event, Replayable, Stage};
use gridsim_puzzle::{Rulebook, Simulation, Text};

use crate::{ReplayError, Turns, words};

const LONGEST_SIDE: usize = 200;
const MOST_TURNS: usize = 5_000;
/// Cells times turns shown. The most in a contest is 50 x 50 x 1,000.
const MOST_CELLS: usize = 4_000_000;
/// A contest's 30 santas make about 35 events in each of 1,000 turns.
const MOST_EVENTS: usize = 100_000;
/// Actors times turns played silently to reach the first turn shown: about a second's work.
const MOST_SKIPPED_MOVES: usize = 100_000_000;

/// Some turns of a game, and nothing that depends on its type.
#[derive(Debug)]
pub(crate) struct Recording {
    pub(crate) problem: &'static str,
    pub(crate) name: Text,
    pub(crate) rules: Rulebook,
    /// By id, so that no event has to search the rule pages.
    pub(crate) rule_names: HashMap<&'static str, Text>,
    pub(crate) stage: Stage,
    /// The turn that `actors` stand after: 0, or the last one skipped.
    pub(crate) start: u32,
    pub(crate) actors: Vec<Actor>,
    pub(crate) turns: Vec<Turn>,
    /// Whether the game is over after `turns`.
    pub(crate) is_over: bool,
    /// The answer of the whole game.
    pub(crate) answer: String,
}

#[derive(Debug)]
pub(crate) struct Turn {
    pub(crate) number: u32,
    pub(crate) events: Vec<Event>,
    /// The answer if the game stopped after this turn.
    pub(crate) answer: String,
}

impl Recording {
    pub(crate) fn new<G: Replayable>(game: &G, range: Turns) -> Result<Self, ReplayError> {
        let stage = game.stage();
        if stage.bounds.rows().max(stage.bounds.cols()) > LONGEST_SIDE {
            return Err(ReplayError(words::board_too_large(stage.bounds, LONGEST_SIDE)));
        }
        let mut narrator = G::Narrator::new(game);
        skip_to::<G>(&mut narrator, range.first)?;
        let start = narrator.turn();
        let actors = G::actors(&narrator);
        let most_turns = MOST_TURNS.min(MOST_CELLS / stage.bounds.area().max(1));
        let turns = record(game, &mut narrator, range.last, most_turns)?;
        if turns.is_empty() && range.first > 0 {
            return Err(ReplayError(words::past_the_end(range.first, start)));
        }
        let is_over = !narrator.step();
        let answer = if is_over { narrator.answer() } else { game.solve() }.to_string();
        let rules = G::RULES;
        let rule_names = rules.ids().filter_map(|id| Some((id, rules.name(id)?))).collect();
        Ok(Self {
            problem: G::NAME,
            name: name_of::<G>(),
            rules,
            rule_names,
            stage,
            start,
            actors,
            turns,
            is_over,
            answer,
        })
    }

    /// The last turn that it holds.
    pub(crate) fn end(&self) -> u32 {
        self.turns.last().map_or(self.start, |turn| turn.number)
    }
}

/// The name that people know the problem by.
pub(crate) fn name_of<G: Replayable>() -> Text {
    Text::fixed(G::NAME, G::ALIASES.first().unwrap_or(&G::NAME))
}

/// Stops just before turn `first`, or at the game's end.
fn skip_to<G: Replayable>(narrator: &mut G::Narrator, first: u32) -> Result<(), ReplayError> {
    let farthest = MOST_SKIPPED_MOVES / G::actors(narrator).len().max(1);
    while narrator.turn() + 1 < first && narrator.step() {
        if narrator.turn() as usize >= farthest {
            return Err(ReplayError(words::too_far(farthest)));
        }
    }
    Ok(())
}

fn record<G: Replayable>(
    game: &G,
    narrator: &mut G::Narrator,
    last: u32,
    most_turns: usize,
) -> Result<Vec<Turn>, ReplayError> {
    let first = narrator.turn() + 1;
    let mut turns = Vec::new();
    let mut event_count = 0;
    while narrator.turn() < last
        && let Some(events) = game.tell_turn(narrator)
    {
        let number = narrator.turn();
        event_count += events.len();
        if turns.len() == most_turns || (event_count > MOST_EVENTS && number > first) {
            return Err(ReplayError(words::too_long(first, number - 1)));
        }
        turns.push(Turn { number, events, answer: narrator.answer().to_string() });
    }
    Ok(turns)
}
