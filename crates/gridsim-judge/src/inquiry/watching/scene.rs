//! The turn in which variables go wrong: which is the first, and which events bear on it.

use gridsim_puzzle::story::{Actor, Event};
use itertools::Itertools;

use super::aspect::Aspect;
use super::film::{Film, is_same};
use super::matches::{Difference, Match};
use super::trust::Trusted;

/// How an event bears on a difference, the most closely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Bearing {
    /// It is the last to set what is wrong.
    Sets,
    /// It changes that actor, or tells of its cell.
    Concerns,
    /// It changes nothing, and stands right beside such an event, as a choice does before a move.
    Explains,
    None,
}

pub(super) struct Lapse<'a> {
    pub(super) matched: &'a Match,
    pub(super) difference: Difference,
    /// For each event of the turn.
    pub(super) bearings: Vec<Bearing>,
}

/// Those of a turn. The one that should have been settled earliest comes first, as the others may
/// follow from it.
pub(super) fn lapses<'a>(trusted: &'a Trusted, film: &Film, turn: usize) -> Vec<Lapse<'a>> {
    let events = film.events(turn).collect_vec();
    let lapse = |(matched, difference): (&'a Match, Difference)| {
        let bearings = bearings(&events, matched.holder.aspect(), &difference);
        Lapse { matched, difference, bearings }
    };
    let order = |it: &Lapse| {
        let last = |wanted| it.bearings.iter().rposition(|&bearing| bearing == wanted);
        let settled = last(Bearing::Sets).or(last(Bearing::Concerns)).unwrap_or(usize::MAX);
        let is_vague = it.matched.holder.census().is_some_and(|census| census.tag.is_none());
        (it.matched.holder.aspect() == Aspect::Score, settled, is_vague)
    };
    let differences = film.turns().contains(&turn).then(|| trusted.differences(film, turn));
    differences.into_iter().flatten().map(lapse).sorted_by_key(order).collect()
}

fn bearings(
    events: &[(&Event, Vec<Actor>)],
    aspect: Aspect,
    difference: &Difference,
) -> Vec<Bearing> {
    // A cell that should be empty is about whoever left it last.
    let mut earlier = events.iter().rev().flat_map(|(_, actors)| actors);
    let left =
        earlier.find(|it| it.pos.is_some() && it.pos == difference.cell && it.number.is_some());
    let Some(actor) = difference.actor.as_ref().or(left) else {
        return vec![Bearing::None; events.len()];
    };

    let mut bearings = Vec::new();
    let mut setter = None;
    let mut last_place = None;
    for (place, (event, actors)) in events.iter().enumerate() {
        let before = actors.iter().find(|it| is_same(it, actor)).unwrap_or(actor);
        let after = event.changes.iter().find(|it| is_same(it, actor));
        if after.is_some_and(|after| aspect.changes(before, after)) {
            setter = Some(place);
        }
        // An actor that is alone of its kind is a landmark: much happens at its cell to others.
        let is_at_its_cell = event.changes.is_empty()
            && actor.number.is_some()
            && event.at.is_some()
            && [before.pos, last_place].contains(&event.at);
        last_place = if after.is_some() { event.at } else { last_place };
        bearings.push(if after.is_some() || is_at_its_cell {
            Bearing::Concerns
        } else {
            Bearing::None
        });
    }
    for place in (0..events.len().saturating_sub(1)).rev() {
        let leads_up = events[place].0.changes.is_empty() && bearings[place + 1] != Bearing::None;
        if leads_up && bearings[place] == Bearing::None {
            bearings[place] = Bearing::Explains;
        }
    }
    if let Some(place) = setter {
        bearings[place] = Bearing::Sets;
    }
    bearings
}
