//! The rules that the first wrong move points to.

use itertools::Itertools;

use super::wrong_move::{Fault, Moves, WrongMove};
use crate::trace::is_same;

impl Moves<'_> {
    /// The rules that have a part in the first wrong move: its own, and those of what leads up to it.
    /// `of_status` is the rule by which an actor gets a status, and `of_ending` say when a game ends.
    pub fn rules(
        &self,
        of_status: Option<&'static str>,
        of_ending: &[&'static str],
    ) -> Vec<&'static str> {
        let Some(ref wrong @ WrongMove { fault, fact, event, .. }) = self.wrong else {
            return Vec::new();
        };
        let (events, fact) = (self.turn.events, &self.facts[fact]);
        if fact.property().is_status() {
            return of_status.into_iter().collect();
        }
        let own = events.get(event).filter(|_| fault != Fault::Extra);
        let before = events[..event].iter().rev();
        let before = before.skip_while(|it| own.is_some_and(|own| own.rule == it.rule));
        let before = before.take_while(|it| it.changes.is_empty());
        let after =
            events.iter().skip(event).take_while(|it| own.is_none() && it.changes.is_empty());
        let mut rules = own.into_iter().chain(before).chain(after).map(|it| it.rule).collect_vec();
        let actor = fact.difference.as_ref().and_then(|it| it.actor);
        let turn = self.turn.end.turn;
        let mut lately = self.trace.history.frames[turn.saturating_sub(2)..turn].iter().flatten();
        let had_a_status = actor.is_some_and(|actor| {
            self.turn.actor(&actor, event).status.is_some()
                || lately.any(|it| it.status.is_some() && is_same(it, &actor))
        });
        rules.extend(of_status.filter(|_| had_a_status && fault != Fault::Differs));
        rules.extend(of_ending.iter().filter(|_| self.is_after_the_end(wrong)));
        rules.into_iter().unique().collect()
    }

    /// The rule of a wrong move that changes actors of two kinds, as a catch does, if both end wrong. The
    /// choice that led to it is then likelier at fault than the way in which it is played.
    pub fn rule_that_only_follows(&self) -> Option<&'static str> {
        let event = &self.turn.events[self.wrong_event()?];
        let wrong = self.facts.iter().filter(|it| it.difference.is_some());
        let kinds = wrong.map(|it| it.matched.variable.kind().id).unique();
        let kinds = kinds.filter(|&kind| event.changes.iter().any(|it| it.kind.id == kind));
        (kinds.count() > 1).then_some(event.rule)
    }
}
