//! The moves of a turn, put side by side for a reader.

use gridsim_puzzle::Text;
use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use super::fact::About;
use super::wrong_move::{Fault, Moves, WrongMove};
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
    let right = last_changes.into_iter().filter(|&(event, _)| event < wrong.event).sorted();
    let right = right.map(|(event, change)| {
        let is_late = wrong.fault == Fault::TooEarly && Some(&change) > wrong.changes.first();
        Move {
            right: right_move(moves, event),
            made: is_late.then_some(words::LATER),
            line: Some(line(change)),
            fault: None,
        }
    });
    let last = Move {
        right: right_move(moves, wrong.event).filter(|_| wrong.fault != Fault::Extra),
        made: made(moves, wrong).filter(|_| wrong.fault != Fault::TooEarly),
        line: wrong.changes.first().copied().map(line),
        fault: Some(wrong.fault),
    };
    right.chain([last]).collect()
}

fn right_move(moves: &Moves, event: usize) -> Option<Text> {
    moves.turn.events.get(event)?;
    words::changes(&moves.turn.changed_by(event).collect_vec())
}

/// In the words of the game if it is about one actor, and else in those of the program.
fn made(moves: &Moves, wrong: &WrongMove) -> Option<Text> {
    let fact = &moves.facts[wrong.fact];
    let path = &fact.difference.as_ref()?.path;
    let (before, after) = (*wrong.changes.first()?, after_the_move(moves, wrong)?);
    let in_the_game = |actor: Actor| {
        let [before, after] = [start_of_the_move(moves, before), after].map(|changes| {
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

/// A row and its column are often written by two statements, so a move takes in the changes that stand
/// right before and after it.
fn are_one_move(moves: &Moves, change: usize) -> bool {
    moves
        .turn
        .changes
        .get(change + 1)
        .is_some_and(|next| next.time <= moves.turn.changes[change].time + 1)
}

fn start_of_the_move(moves: &Moves, change: usize) -> usize {
    change - (0..change).rev().take(1).take_while(|&it| are_one_move(moves, it)).count()
}

/// How many changes have been made by then.
fn after_the_move(moves: &Moves, wrong: &WrongMove) -> Option<usize> {
    let first = *wrong.changes.first()?;
    Some(first + 1 + usize::from(are_one_move(moves, first)))
}
