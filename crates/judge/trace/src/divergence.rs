//! The first difference that matters, in the program's terms and in the game's.

use grid_core::Pos;
use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Actor, Event};
use itertools::Itertools;

use crate::description::Description;
use crate::log::Line;
use crate::mismatch::{Mismatch, Relevance, mismatches};
use crate::trace::Trace;
use crate::trust::Trusted;
use crate::value::{Path, Value};
use crate::{program_board, words};

/// The moment at which one of a program's own variables goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// The turn after which it is wrong; 0 if it is so before the first.
    pub turn: u32,
    /// As the program spells it, such as `santa[3].x`.
    pub variable: String,
    /// What it holds; `None` if there is no such item.
    pub got: Option<String>,
    /// What it should hold, in the program's own numbering. A part that the program was never seen
    /// to write is `?`.
    pub expected: String,
    /// What it holds and what it should, in the words of the game.
    pub meaning: Text,
    /// The line that last changed it in that turn, which need not be the faulty one.
    pub written: Option<Location>,
    /// What should have happened, in order: the event of the rule to suspect, and the one that
    /// should have set the variable.
    pub events: Vec<Event>,
    /// The actors as the program has them after that turn, as far as its variables tell.
    pub actors: Vec<Actor>,
    /// The cells in which those differ from the right ones.
    pub cells: Vec<Pos>,
}

/// A line of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// Counted from 1.
    pub line: u32,
    /// The function that it is in, if any.
    pub function: Option<String>,
    /// What stands there.
    pub text: String,
}

/// The part of a variable that goes wrong, and the turn in which it does.
#[derive(Clone, Debug)]
pub struct WrongPart {
    path: Path,
    turn: usize,
}

impl WrongPart {
    /// The name of the whole variable, for a probe to follow.
    pub fn variable(&self) -> Option<String> {
        self.path.first().map(Value::to_string)
    }

    /// The line that last changed it in that turn. `trace` is the one in which it was found, and
    /// `followed` is of the same game, with [`Self::variable`] followed through the turn.
    pub fn last_write(&self, trace: &Trace, followed: &Trace) -> Option<Line> {
        let mut value = trace.after(self.turn.checked_sub(1)?).variables.at(&self.path);
        let mut last = None;
        for (line, variable) in &followed.steps {
            let new = variable.at(self.path.get(1..)?);
            if new != value {
                last = Some(line);
            }
            value = new;
        }
        last.cloned()
    }
}

impl Divergence {
    /// The first thing to go wrong in `turn`, without the line that wrote it. `rule` is the one to
    /// suspect.
    pub fn find(
        trusted: &Trusted,
        trace: &Trace,
        turn: usize,
        rule: Option<&str>,
    ) -> Option<(Self, WrongPart)> {
        mismatches(trusted, trace, turn)
            .iter()
            .find_map(|it| Self::of(it, rule, trusted, trace, turn))
    }

    /// `None` if what the variable should hold cannot be told from what it does.
    fn of(
        mismatch: &Mismatch,
        rule: Option<&str>,
        trusted: &Trusted,
        trace: &Trace,
        turn: usize,
    ) -> Option<(Self, WrongPart)> {
        let moment = trace.after(turn);
        let Description { mut path, mut expected, reading, should } =
            Description::of(mismatch, trusted, moment);
        let (variable, depth) = moment.variables.spell(&path);
        let inner = path.split_off(depth);
        let got = moment.variables.at(&path);
        expected = got.with(&inner, &expected);
        if expected == *got {
            return None;
        }
        let got = (*got != Value::Absent).then(|| got.to_string());
        let divergence = Self {
            turn: turn as u32,
            meaning: words::meaning(&variable, got.as_deref(), reading.as_ref(), &should),
            variable,
            got,
            expected: expected.to_string(),
            written: None,
            events: events_to_show(mismatch, rule, trace, turn),
            actors: program_board::actors(trusted, mismatch.matched, moment),
            cells: program_board::wrong_cells(trusted, trace, turn),
        };
        Some((divergence, WrongPart { path, turn }))
    }
}

fn events_to_show(
    mismatch: &Mismatch,
    rule: Option<&str>,
    trace: &Trace,
    turn: usize,
) -> Vec<Event> {
    let events = &trace.history.events[turn];
    let nearest = |is_wanted: &dyn Fn(usize) -> bool| {
        (0..events.len())
            .rev()
            .filter(|&place| is_wanted(place))
            .min_by_key(|&place| mismatch.relevances[place])
    };
    let of_rule = nearest(&|place| Some(events[place].rule) == rule);
    let setter = nearest(&|place| mismatch.relevances[place] <= Relevance::Concerns);
    [of_rule, setter]
        .into_iter()
        .flatten()
        .sorted()
        .dedup()
        .map(|place| events[place].clone())
        .collect()
}
