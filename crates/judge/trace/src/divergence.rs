//! The first difference that matters, in the program's terms and in the game's.

use grid_core::Pos;
use gridsim_puzzle::Text;
use gridsim_puzzle::story::{Actor, Event, Mark};
use itertools::Itertools;

use crate::description::Description;
use crate::mismatch::{Mismatch, Relevance, mismatches};
use crate::moves::{Move, Moves};
use crate::scenery::{Misread, Scenery};
use crate::steps::{Focus, Steps};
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
    /// The moves of that turn up to the first that is wrong, if they could be followed.
    pub moves: Vec<Move>,
    /// What should have happened, in order: the event of the rule to suspect, and that of the
    /// wrong move, or else the one that should have set the variable.
    pub events: Vec<Event>,
    /// The actors as the program has them after that turn, as far as its variables tell.
    pub actors: Vec<Actor>,
    /// The trees or colours as it has them, if its variables tell.
    pub scenery: Vec<Mark>,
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
    /// The writes of it, for when the moves are not known.
    pub fn focus(&self, steps: &Steps) -> Focus {
        Focus::on_variable(steps, &self.path, self.turn)
    }
}

impl Divergence {
    /// What shows the first of the `moves` that is wrong in `turn`, or else what should have been
    /// settled first. `rule` is the one to suspect. The line that wrote it has no text yet.
    pub fn find(
        trusted: &Trusted,
        trace: &Trace,
        turn: usize,
        rule: Option<&str>,
        moves: Option<&Moves>,
    ) -> Option<(Self, WrongPart)> {
        let wrong_part = moves.and_then(Moves::wrong_part);
        let shows_the_move = |it: &Mismatch| {
            wrong_part.as_ref().is_some_and(|(path, _)| **path == it.difference.path)
        };
        let mut all =
            mismatches(trusted, trace, turn).into_iter().sorted_by_key(|it| !shows_the_move(it));
        all.find_map(|mismatch| {
            let (mut divergence, part) = Self::of(&mismatch, trusted, trace, turn)?;
            let wrong_event = moves.and_then(Moves::wrong_event);
            divergence.events =
                events_to_show(&mismatch, rule, wrong_event, &trace.history.events[turn]);
            divergence.moves = moves.map(Moves::rows).unwrap_or_default();
            let written =
                wrong_part.clone().filter(|_| shows_the_move(&mismatch)).and_then(|it| it.1);
            divergence.written =
                written.map(|(line, function)| Location { line, function, text: String::new() });
            Some((divergence, part))
        })
    }

    /// The first cell that the program has otherwise than the game, if its `scenery` is read so.
    pub fn at_the_start(
        trusted: &Trusted,
        trace: &Trace,
        scenery: &Scenery,
    ) -> Option<(Self, WrongPart)> {
        let misread = scenery.misread(trace);
        let Misread { path, cell, expected, right } = misread.first()?;
        let moment = trace
            .turns()
            .map(|turn| trace.after(turn))
            .find(|it| *it.variables.at(&path[..1]) != Value::Absent)?;
        let (variable, depth) = moment.variables.spell(path);
        let got = moment.variables.at(&path[..depth]);
        let got = (*got != Value::Absent).then(|| got.to_string());
        let should = words::should_lie_on(*cell, *right, scenery.is_a_list());
        let named = trusted.all().next().filter(|_| moment.turn == 0);
        let divergence = Self {
            turn: 0,
            meaning: words::meaning(&variable, got.as_deref(), None, &should),
            variable,
            got,
            expected: if scenery.is_a_list() { Value::Absent } else { expected.clone() }
                .to_string(),
            written: None,
            moves: Vec::new(),
            events: Vec::new(),
            actors: named.map(|it| program_board::actors(trusted, it, moment)).unwrap_or_default(),
            scenery: scenery.marks(trace)?,
            cells: misread.iter().map(|it| it.cell).sorted().collect(),
        };
        Some((divergence, WrongPart { path: path.clone(), turn: 0 }))
    }

    /// `None` if what the variable should hold cannot be told from what it does.
    fn of(
        mismatch: &Mismatch,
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
            moves: Vec::new(),
            scenery: Vec::new(),
            events: Vec::new(),
            actors: program_board::actors(trusted, mismatch.matched, moment),
            cells: program_board::wrong_cells(trusted, trace, turn),
        };
        Some((divergence, WrongPart { path, turn }))
    }
}

fn events_to_show(
    mismatch: &Mismatch,
    rule: Option<&str>,
    wrong_event: Option<usize>,
    events: &[Event],
) -> Vec<Event> {
    let nearest = |is_wanted: &dyn Fn(usize) -> bool| {
        (0..events.len()).rev().filter(|&place| is_wanted(place)).min_by_key(|&place| {
            let distance = wrong_event.map(|it| (place.abs_diff(it), place > it));
            (distance, mismatch.relevances[place])
        })
    };
    let of_rule = nearest(&|place| Some(events[place].rule) == rule);
    let setter =
        wrong_event.or_else(|| nearest(&|place| mismatch.relevances[place] <= Relevance::Concerns));
    [of_rule, setter]
        .into_iter()
        .flatten()
        .sorted()
        .dedup()
        .map(|place| events[place].clone())
        .collect()
}
