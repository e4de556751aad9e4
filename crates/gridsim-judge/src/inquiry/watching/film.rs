//! One watched game: the program's variables after each turn, beside the right game.

use grid_core::Bounds;
use gridsim_puzzle::judging::Occurrences;
use gridsim_puzzle::story::{Actor, Event, History, Symbol};

use super::log::{Line, Log};
use super::value::Value;
use crate::Verdict;
use crate::inquiry::Ending;
use crate::inquiry::outcome::Outcome;

pub(super) struct Film {
    pub(super) history: History,
    pub(super) occurrences: Occurrences,
    /// By the number of turns played.
    snapshots: Vec<Value>,
    /// Whether the last of those was taken as the program left its turns behind.
    pub(super) has_end: bool,
    pub(super) steps: Vec<(Line, Value)>,
    pub(super) outcome: Outcome,
}

/// The program's variables, and the actors as they should be.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub(super) turn: usize,
    pub(super) variables: &'a Value,
    pub(super) actors: &'a [Actor],
    pub(super) bounds: Bounds,
}

impl Film {
    pub(super) fn new(history: History, occurrences: Occurrences, mut outcome: Outcome) -> Self {
        let Log { turns: mut snapshots, end, steps, stuck, .. } =
            Log::parse(&std::mem::take(&mut outcome.run.log));
        if stuck.is_some() {
            outcome.verdict = Verdict::TimeLimit;
        }
        // After an error, the variables are those of the middle of a move.
        let ended_well =
            outcome.run.ending == Ending::Finished && outcome.verdict != Verdict::RuntimeError;
        let end = end.filter(|_| ended_well);
        let has_end = end.is_some();
        snapshots.extend(end);
        Self { history, occurrences, snapshots, has_end, steps, outcome }
    }

    /// The turns that the program began, as far as they were logged.
    pub(super) fn turns_begun(&self) -> usize {
        self.snapshots.len() - usize::from(self.has_end)
    }

    /// The turns after which both sides are known, the start too.
    pub(super) fn turns(&self) -> std::ops::Range<usize> {
        0..self.snapshots.len().min(self.history.frames.len())
    }

    pub(super) fn after(&self, turn: usize) -> Moment<'_> {
        Moment {
            turn,
            variables: &self.snapshots[turn],
            actors: &self.history.frames[turn],
            bounds: self.history.stage.bounds,
        }
    }

    pub(super) fn last_variables(&self) -> Option<&Value> {
        self.snapshots.last().filter(|_| self.has_end)
    }

    pub(super) fn game_ends_in(&self, turn: usize) -> bool {
        self.history.is_over && turn + 1 == self.history.frames.len()
    }

    /// Whether the program stopped in this turn, perhaps in the middle, though the game goes on.
    pub(super) fn stops_early_in(&self, turn: usize) -> bool {
        self.has_end && turn > 0 && turn + 1 == self.snapshots.len() && !self.game_ends_in(turn)
    }

    /// For a program that fails: the turn in which it breaks down or stops too soon, or else the
    /// game's last.
    pub(super) fn last_turn_if_it_ends_wrongly(&self) -> Option<usize> {
        let last = self.history.frames.len() - 1;
        let turn = match self.turns_begun() {
            begun if begun > last => Some(last).filter(|_| self.history.is_over),
            begun => Some(begun),
        };
        turn.filter(|turn| self.outcome.failed() && self.turns().contains(&turn.wrapping_sub(1)))
    }

    /// Each event of a turn, with the actors just before it.
    pub(super) fn events(&self, turn: usize) -> impl Iterator<Item = (&Event, Vec<Actor>)> {
        let start = self.history.frames[turn.saturating_sub(1)].clone();
        self.history.events[turn].iter().scan(start, |actors, event| {
            let before = actors.clone();
            for change in &event.changes {
                actors.iter_mut().filter(|it| is_same(it, change)).for_each(|it| *it = *change);
            }
            Some((event, before))
        })
    }
}

impl<'a> Moment<'a> {
    pub(super) fn of_kind(self, kind: &Symbol) -> impl Iterator<Item = &'a Actor> + Clone {
        self.actors.iter().filter(move |actor| actor.kind.id == kind.id)
    }
}

pub(super) fn is_same(one: &Actor, other: &Actor) -> bool {
    one.number == other.number && one.kind.id == other.kind.id
}
