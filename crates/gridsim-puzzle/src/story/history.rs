//! The start of a game, told and kept.

use super::{Actor, Event, Replayable, Stage};
use crate::Simulation;

/// A game's first turns, with nothing that depends on its type.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct History {
    /// What stays the same throughout.
    pub stage: Stage,
    /// The actors after each turn, always in the same order. The first are those of the start.
    pub frames: Vec<Vec<Actor>>,
    /// What led to each of those frames, so none for the first.
    pub events: Vec<Vec<Event>>,
    /// Whether the game is over after the last frame.
    pub is_over: bool,
}

impl History {
    /// Plays `game` to its end, or for `most_turns`.
    pub fn of<G: Replayable>(game: &G, most_turns: usize) -> Self {
        let mut narrator = G::Narrator::new(game);
        let mut frames = vec![G::actors(&narrator)];
        let mut events = vec![Vec::new()];
        while frames.len() <= most_turns
            && let Some(told) = game.tell_turn(&mut narrator)
        {
            frames.push(G::actors(&narrator));
            events.push(told);
        }
        Self { stage: game.stage(), frames, events, is_over: !narrator.step() }
    }
}
