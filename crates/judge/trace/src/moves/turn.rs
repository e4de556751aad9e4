//! One turn: the program's variables after each change, and the right actors after each event.

use gridsim_puzzle::story::{Actor, Event};
use itertools::Itertools;

use crate::actor_variable::{ActorVariable, Slot};
use crate::matches::Match;
use crate::steps::{Change, Steps};
use crate::trace::{Moment, Trace, is_same};
use crate::trust::Trusted;
use crate::value::Value;

pub(super) struct Turn<'a> {
    pub(super) end: Moment<'a>,
    pub(super) changes: Vec<&'a Change>,
    /// Before the first change, and after each.
    pub(super) states: Vec<Value>,
    pub(super) events: &'a [Event],
    /// Before the first event, and after each.
    pub(super) casts: Vec<Vec<Actor>>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        trace: &'a Trace,
        turn: usize,
        steps: &'a Steps,
        trusted: &Trusted,
    ) -> Option<Self> {
        let is_known =
            trace.turns().contains(&turn) && steps.cover(turn) && !steps.changes.is_empty();
        let start = trace.after(turn.checked_sub(1).filter(|_| is_known)?).variables;
        let end = trace.after(turn);
        let mut states = vec![start.clone()];
        let mut changes = Vec::new();
        let times = steps.times_of(turn);
        for change in
            steps.changes.iter().filter(|it| it.time <= times.end && !it.is_after_the_turns)
        {
            let last = &states[changes.len()];
            if *last.get(&change.name) != change.value {
                states.push(last.with(std::slice::from_ref(&change.name), &change.value));
                changes.push(change);
            }
        }
        let casts =
            trace.events(turn).map(|(_, actors)| actors).chain([end.actors.to_vec()]).collect();
        let mut new = Self { end, changes, states, events: &trace.history.events[turn], casts };
        let lists = trusted.all().filter(|it| it.variable.is_list_in_no_order());
        lists.for_each(|it| new.pass_over_brief_absences(it.variable.start()));
        Some(new)
    }

    /// A program may take each actor off a queue, and put it back. That is one change, or none.
    fn pass_over_brief_absences(&mut self, list: &[Value]) {
        let lengths = self.states.iter().map(|it| it.at(list).items().len()).collect_vec();
        for change in (0..self.changes.len().saturating_sub(1)).rev() {
            let [before, meanwhile, after] = [0, 1, 2].map(|it| lengths[change + it]);
            if meanwhile < before && after == before {
                self.changes.remove(change);
                self.states.remove(change + 1);
            }
        }
    }

    /// A row and its column are often written by two statements, one right after the other.
    pub(super) fn are_one_move(&self, one: usize, other: usize) -> bool {
        let time = |change: usize| self.changes.get(change).map(|it| it.time);
        one.abs_diff(other) <= 1
            && time(one).zip(time(other)).is_some_and(|(a, b)| a.abs_diff(b) <= 1)
    }

    /// Whether it is a list by the actors' numbers whose items change places within the turn, as those of
    /// a queue do. What it then holds for an actor is no move.
    pub(super) fn shifts(&self, matched: &Match) -> bool {
        let Some(ActorVariable { slot: Slot::Numbered(column, _), .. }) =
            matched.variable.per_actor()
        else {
            return false;
        };
        let lists = self.states.iter().filter_map(|it| it.at(&column.list).group());
        !lists.filter(|list| list.keys.is_none()).map(|list| list.items.len()).all_equal()
    }

    /// After so many changes, and so many events.
    pub(super) fn moment(&self, changes: usize, events: usize) -> Moment<'_> {
        Moment { variables: &self.states[changes], actors: &self.casts[events], ..self.end }
    }

    /// `actor` after so many events.
    pub(super) fn actor(&self, actor: &Actor, events: usize) -> Actor {
        *self.casts[events].iter().find(|it| is_same(it, actor)).unwrap_or(actor)
    }

    /// The event that takes `actor` out of the game where it stands, as a catch does and a throw does not.
    pub(super) fn leaves_on_its_cell(&self, actor: &Actor) -> Option<usize> {
        (0..self.events.len()).find(|&event| {
            let [before, after] = [event, event + 1].map(|it| self.actor(actor, it).pos);
            before.is_some() && after.is_none() && self.events[event].at == before
        })
    }

    /// The actors that an event changes, each as it was and as it is.
    pub(super) fn changed_by(&self, event: usize) -> impl Iterator<Item = (Actor, Actor)> {
        self.events[event].changes.iter().map(move |after| (self.actor(after, event), *after))
    }
}
