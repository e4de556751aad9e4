//! The turn in which variables go wrong: which is the first, and which events bear on it.

use gridsim_puzzle::story::{Actor, Event};
use itertools::Itertools;

use crate::difference::Difference;
use crate::matches::Match;
use crate::property::Property;
use crate::trace::{Trace, is_same};
use crate::trust::Trusted;

/// How an event bears on a difference, the most closely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relevance {
    /// It is the last to set what is wrong.
    Sets,
    /// It changes that actor, or tells of its cell.
    Concerns,
    /// It changes nothing, and stands right beside such an event, as a choice does before a move.
    Explains,
    None,
}

/// A difference in a trusted variable.
pub(crate) struct Mismatch<'a> {
    pub(crate) matched: &'a Match,
    pub(crate) difference: Difference,
    /// For each event of the turn.
    pub(crate) relevances: Vec<Relevance>,
}

/// Those of a turn. The one that should have been settled earliest comes first, as the others may
/// follow from it.
pub(crate) fn mismatches<'a>(
    trusted: &'a Trusted,
    trace: &Trace,
    turn: usize,
) -> Vec<Mismatch<'a>> {
    let events = trace.events(turn).collect_vec();
    let mismatch = |(matched, difference): (&'a Match, Difference)| {
        let relevances = relevances(&events, matched.variable.property(), &difference);
        Mismatch { matched, difference, relevances }
    };
    let order = |it: &Mismatch| {
        let last = |wanted| it.relevances.iter().rposition(|&relevance| relevance == wanted);
        let settled = last(Relevance::Sets).or(last(Relevance::Concerns)).unwrap_or(usize::MAX);
        let is_vague = it.matched.variable.board().is_some_and(|board| board.tag.is_none());
        (it.matched.variable.property() == Property::Score, settled, is_vague)
    };
    let differences = trace.turns().contains(&turn).then(|| trusted.differences(trace, turn));
    differences.into_iter().flatten().map(mismatch).sorted_by_key(order).collect()
}

fn relevances(
    events: &[(&Event, Vec<Actor>)],
    property: Property,
    difference: &Difference,
) -> Vec<Relevance> {
    // A cell that should be empty is about whoever left it last.
    let mut earlier = events.iter().rev().flat_map(|(_, actors)| actors);
    let left =
        earlier.find(|it| it.pos.is_some() && it.pos == difference.cell && it.number.is_some());
    let Some(actor) = difference.actor.as_ref().or(left) else {
        return vec![Relevance::None; events.len()];
    };

    let mut relevances = Vec::new();
    let mut setter = None;
    let mut last_place = None;
    for (place, (event, actors)) in events.iter().enumerate() {
        let before = actors.iter().find(|it| is_same(it, actor)).unwrap_or(actor);
        let after = event.changes.iter().find(|it| is_same(it, actor));
        if after.is_some_and(|after| property.changes(before, after)) {
            setter = Some(place);
        }
        // At the cell of an actor that is alone of its kind, much happens to others.
        let is_at_its_cell = event.changes.is_empty()
            && actor.number.is_some()
            && event.at.is_some()
            && [before.pos, last_place].contains(&event.at);
        last_place = if after.is_some() { event.at } else { last_place };
        relevances.push(if after.is_some() || is_at_its_cell {
            Relevance::Concerns
        } else {
            Relevance::None
        });
    }
    for place in (0..events.len().saturating_sub(1)).rev() {
        let leads_up =
            events[place].0.changes.is_empty() && relevances[place + 1] != Relevance::None;
        if leads_up && relevances[place] == Relevance::None {
            relevances[place] = Relevance::Explains;
        }
    }
    if let Some(place) = setter {
        relevances[place] = Relevance::Sets;
    }
    relevances
}
