//! The moves of a turn, put side by side for a reader.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use super::fact::{About, Fact};
use super::wrong_move::{Fault, Moves, WrongMove};
use crate::property::Property;
use crate::{program_board, words};

/// A right move and the program's, side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// What should happen; `None` for a move that is extra.
    pub right: Option<Text>,
    /// What the program did, unless it did the same or nothing.
    pub made: Option<Text>,
    /// The line that did so, if any did.
    pub line: Option<u32>,
    /// `None` if it is right.
    pub fault: Option<Fault>,
}

pub(super) fn rows(moves: &Moves) -> Vec<Move> {
    let Some(wrong) = &moves.wrong else { return Vec::new() };
    let line = |change: usize| moves.steps.line_of(moves.turn.changes[change].step).0;
    let last_changes = moves.right_moves().into_grouping_map().max();
    let is_late = |change| wrong.fault == Fault::TooEarly && Some(&change) > wrong.changes.first();
    let right = last_changes.into_iter().filter(|&(event, _)| event < wrong.event).sorted();
    let right = right.take_while_inclusive(|&(_, change)| !is_late(change));
    let right = right.map(|(event, change)| Move {
        right: as_far_as_seen(moves, event),
        made: is_late(change).then_some(words::LATER),
        line: Some(line(change)),
        fault: None,
    });
    let last = Move {
        right: right_move(moves, wrong.event).filter(|_| wrong.fault != Fault::Extra),
        made: made(moves, wrong).filter(|_| wrong.fault != Fault::TooEarly),
        line: wrong.changes.first().copied().map(line),
        fault: Some(wrong.fault),
    };
    right.filter(|it| it.right.is_some()).chain([last]).collect()
}

/// Only those parts of a right move that the program was seen to make.
fn as_far_as_seen(moves: &Moves, event: usize) -> Option<Text> {
    let follows = |fact: &&Fact| fact.events.iter().any(|it| it.0 == event && it.1.is_some());
    let facts = moves.facts.iter().filter(follows).collect_vec();
    let is_seen = |is_wanted: fn(&Fact) -> bool| facts.iter().any(|it| is_wanted(it));
    let tells_a_facing = |it: &Fact| {
        matches!(it.property(), Property::Facing | Property::RowStep | Property::ColStep)
    };
    let tells_a_cell = |it: &Fact| {
        matches!(it.about, About::Cell(_))
            || it.property().is_position()
            || it.property() == Property::Out
    };
    let part = |(before, after): (Actor, Actor)| {
        let whose = |is_seen: bool| if is_seen { after } else { before };
        let mut seen = after;
        seen.pos = whose(is_seen(tells_a_cell)).pos;
        seen.facing = whose(is_seen(tells_a_facing)).facing;
        seen.score = whose(is_seen(|it| it.property() == Property::Score)).score;
        (before, seen)
    };
    words::changes(&moves.turn.changed_by(event).map(part).collect_vec())
}

fn right_move(moves: &Moves, event: usize) -> Option<Text> {
    moves.turn.events.get(event)?;
    words::changes(&moves.turn.changed_by(event).collect_vec())
}

/// In the words of the game if it is about one actor, and else in those of the program.
fn made(moves: &Moves, wrong: &WrongMove) -> Option<Text> {
    let fact = &moves.facts[wrong.fact];
    let path = &fact.difference.as_ref()?.path;
    // How many changes have been made as the move begins, and as it ends.
    let first = *wrong.changes.first()?;
    let before = first - usize::from(first > 0 && moves.turn.are_one_move(first - 1, first));
    let after = first + 1 + usize::from(moves.turn.are_one_move(first, first + 1));
    let in_the_game = |actor: Actor| {
        let [before, after] = [before, after].map(|changes| {
            let moment = moves.turn.moment(changes, wrong.event);
            program_board::by_actor_variables(&moves.turn.actor(&actor, 0), moves.trusted, moment)
        });
        words::changes(&[(before, after)])
    };
    let state = &moves.turn.states[after];
    let (variable, depth) = state.spell(path);
    let in_the_program = || words::holds(&variable, state.at(&path[..depth]));
    Some(match fact.about {
        About::Actor(actor) if !fact.property().is_status() => {
            in_the_game(actor).unwrap_or_else(in_the_program)
        }
        _ => in_the_program(),
    })
}
