//! Moves that a program makes before their time, in a game whose actors must move one by one.

use itertools::Itertools;

use super::fact::{About, Fact};
use super::wrong_move::{Fault, Moves, WrongMove};

/// An event of this `rule` may be played only when all before it have been. A program may order its
/// moves otherwise without harm, so this is `None` unless something is wrong.
pub(super) fn first_too_early(moves: &Moves, rule: &str) -> Option<WrongMove> {
    let wrong = moves.wrong.as_ref()?;
    let (event, change) = out_of_turn(moves, wrong, rule)
        .or_else(|| before_the_last_is_settled(moves, wrong, rule))?;
    Some(WrongMove { fault: Fault::TooEarly, event, changes: vec![change], ..*wrong })
}

/// An event, and the change that played it while another actor's earlier one was still to come.
fn out_of_turn(moves: &Moves, wrong: &WrongMove, rule: &str) -> Option<(usize, usize)> {
    let is_a_place =
        |it: &&Fact| it.property().is_position() && matches!(it.about, About::Actor(_));
    let places = moves.facts.iter().filter(is_a_place).flat_map(|it| &it.events);
    let mut made = places.filter_map(|&(event, change)| Some((event, change?))).collect_vec();
    if wrong.fault == Fault::Differs {
        made.extend(wrong.changes.first().map(|&change| (wrong.event, change)));
    }
    let events = moves.turn.events;
    let actor = |event: usize| events[event].changes.first().map(|it| (it.kind.id, it.number));
    let is_early = |&&(event, change): &&(usize, usize)| {
        let overtakes = |&(other, later): &(usize, usize)| {
            other < event && later > change && actor(other) != actor(event)
        };
        events[event].rule == rule && event <= wrong.event && made.iter().any(overtakes)
    };
    made.iter().filter(is_early).min().copied()
}

/// The code that began one actor's move runs again, before what follows from that move has been played.
/// No right move is due then, so the event that it returns with that change is past the last.
fn before_the_last_is_settled(
    moves: &Moves,
    wrong: &WrongMove,
    rule: &str,
) -> Option<(usize, usize)> {
    let events = moves.turn.events;
    let step = |change: usize| moves.turn.changes[change].step;
    let starts = moves.right_moves().filter(|&(event, _)| event <= wrong.event);
    let starts = starts.filter(|&(event, _)| events[event].rule == rule).into_grouping_map().min();
    starts.into_iter().sorted().find_map(|(event, first)| {
        let next = (event + 1..events.len()).find(|&it| events[it].rule == rule);
        let following = event + 1..next.unwrap_or(events.len());
        let moves_someone =
            |it: usize| moves.turn.changed_by(it).any(|(was, is)| was.pos != is.pos);
        let settling =
            moves.right_moves().filter(|it| following.contains(&it.0) && moves_someone(it.0));
        let settled = settling.map(|(_, change)| change).min()?;
        let runs_again = |&change: &usize| {
            step(change) != step(first) && moves.steps.came_the_same_way(step(change), step(first))
        };
        Some((events.len(), (first + 1..settled).find(runs_again)?))
    })
}
