//! One watched game: the program's variables after each turn, beside the right game.

use grid_core::Bounds;
use gridsim_puzzle::story::{Actor, Event, History, Symbol};

use crate::log::Log;
use crate::value::Value;

/// One watched game.
#[derive(Debug)]
pub struct Trace {
    pub(crate) history: History,
    /// By the number of turns played.
    snapshots: Vec<Value>,
    /// Whether the last of those was taken as the program left its turns behind.
    pub(crate) has_end: bool,

    pub(crate) run: RunSummary,
}

/// What came of a watched run, apart from its log.
#[derive(Clone, Debug)]
pub struct RunSummary {
    /// How it ended.
    pub result: RunResult,
    /// What it printed.
    pub stdout: String,
    /// Whether the game's answer depends on its play, so that a wrong move could have shown in it.
    pub output_tells: bool,
}

/// How a watched run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunResult {
    /// With the right answer.
    Passed,
    /// With a wrong one.
    WrongAnswer,
    /// With a crash, or at a limit.
    BrokeDown,
}

/// The program's variables, and the actors as they should be.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) turn: usize,
    pub(crate) variables: &'a Value,
    pub(crate) actors: &'a [Actor],
    /// Those after each turn.
    pub(crate) frames: &'a [Vec<Actor>],
    pub(crate) bounds: Bounds,
}

impl Trace {
    /// `history` is the right game, of which the program plays `turns_before` its loop.
    pub fn new(history: History, log: Log, run: RunSummary, turns_before: usize) -> Self {
        let Log { turns, end, .. } = log;
        let mut snapshots = [vec![Value::Absent; turns_before], turns].concat();
        // After an error, the variables are those of the middle of a move.
        let end = end.filter(|_| run.result != RunResult::BrokeDown);
        let has_end = end.is_some();
        snapshots.extend(end);
        Self { history, snapshots, has_end, run }
    }

    pub(crate) fn failed(&self) -> bool {
        self.run.result != RunResult::Passed
    }

    /// The rules that the right game applies in a turn.
    pub fn rules_applied_in(&self, turn: usize) -> impl Iterator<Item = &'static str> {
        self.history.events.get(turn).into_iter().flatten().map(|event| event.rule)
    }

    /// The turns that the program began, as far as they were logged.
    pub fn turns_begun(&self) -> usize {
        self.snapshots.len() - usize::from(self.has_end)
    }

    /// Whether the program began a turn that the game does not have.
    pub fn goes_past_the_end(&self) -> bool {
        self.history.is_over && self.turns_begun() >= self.history.frames.len()
    }

    /// The turns after which both sides are known, the start too.
    pub fn turns(&self) -> std::ops::Range<usize> {
        0..self.snapshots.len().min(self.history.frames.len())
    }

    pub(crate) fn after(&self, turn: usize) -> Moment<'_> {
        Moment {
            turn,
            variables: &self.snapshots[turn],
            actors: &self.history.frames[turn],
            frames: &self.history.frames,
            bounds: self.history.stage.bounds,
        }
    }

    pub(crate) fn last_variables(&self) -> Option<&Value> {
        self.snapshots.last().filter(|_| self.has_end)
    }

    pub(crate) fn game_ends_in(&self, turn: usize) -> bool {
        self.history.is_over && turn + 1 == self.history.frames.len()
    }

    /// Whether the program stopped in this turn, perhaps in the middle, though the game goes on.
    pub(crate) fn stops_early_in(&self, turn: usize) -> bool {
        self.has_end && turn > 0 && turn + 1 == self.snapshots.len() && !self.game_ends_in(turn)
    }

    /// For a program that fails: the turn in which it breaks down or stops too soon, or else the
    /// game's last.
    pub fn last_turn_if_it_ends_wrongly(&self) -> Option<usize> {
        let last = self.history.frames.len() - 1;
        let turn = match self.turns_begun() {
            begun if begun > last => Some(last).filter(|_| self.history.is_over),
            begun => Some(begun),
        };
        turn.filter(|turn| self.failed() && self.turns().contains(&turn.wrapping_sub(1)))
    }

    /// Each event of a turn, with the actors just before it.
    pub(crate) fn events(&self, turn: usize) -> impl Iterator<Item = (&Event, Vec<Actor>)> {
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
    pub(crate) fn of_kind(self, kind: &Symbol) -> impl Iterator<Item = &'a Actor> + Clone {
        self.actors.iter().filter(move |actor| actor.kind.id == kind.id)
    }
}

pub(crate) fn is_same(one: &Actor, other: &Actor) -> bool {
    one.number == other.number && one.kind.id == other.kind.id
}
