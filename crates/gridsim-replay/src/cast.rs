//! The actors at one moment, kept up to date from events.

use std::collections::HashMap;

use grid_core::Pos;
use gridsim_puzzle::story::{Actor, Event};

type Identity = (&'static str, Option<u32>);

fn identity(actor: &Actor) -> Identity {
    (actor.kind.id, actor.number)
}

pub(crate) struct Cast {
    actors: Vec<Actor>,
    places: HashMap<Identity, usize>,
}

impl Cast {
    pub(crate) fn new(actors: &[Actor]) -> Self {
        Self { actors: actors.to_vec(), places: actors.iter().map(identity).zip(0..).collect() }
    }

    pub(crate) fn actors(&self) -> &[Actor] {
        &self.actors
    }

    /// Where the first actor stands, which is the one that a game revolves round.
    pub(crate) fn lead(&self) -> Option<Pos> {
        self.actors.iter().find_map(|actor| actor.pos)
    }

    /// The lead, if it is alone of its kind: the others measure their distance to it.
    pub(crate) fn unnumbered(&self) -> Option<&Actor> {
        self.actors.iter().find(|actor| actor.number.is_none())
    }

    pub(crate) fn apply(&mut self, events: &[Event]) {
        for change in events.iter().flat_map(|event| &event.changes) {
            if let Some(&place) = self.places.get(&identity(change)) {
                self.actors[place] = *change;
            }
        }
    }
}
