//! The first move that differs, is missing or is extra.

use itertools::Itertools;

use super::fact::{About, Fact};
use super::order;
use super::rows::{self, Move};
use super::turn::Turn;
use crate::log::Line;
use crate::matches::Match;
use crate::mismatch::{Mismatch, mismatches};
use crate::property::Property;
use crate::steps::Steps;
use crate::trace::{Trace, is_same};
use crate::trust::Trusted;
use crate::value::Path;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It was made, with another result.
    Differs,
    /// It was not made.
    Missing,
    /// It should not have been made.
    Extra,
    /// It was made before one that comes first.
    TooEarly,
}

/// A program's moves in one turn, beside the right ones.
pub struct Moves<'a> {
    pub(super) turn: Turn<'a>,
    pub(super) trusted: &'a Trusted,
    pub(super) steps: &'a Steps,
    pub(super) facts: Vec<Fact<'a>>,
    pub(super) wrong: Option<WrongMove>,
    pub(super) trace: &'a Trace,
    play: Play,
}

/// What the events of a game do not tell of its rules.
#[derive(Clone, Copy, Debug)]
pub struct Play {
    /// An event of this rule may be played only when all before it have been.
    pub in_order: Option<&'static str>,
    /// Whether the game may end while moves of the turn are still to come.
    pub ends_mid_turn: bool,
}

#[derive(Clone)]
pub(super) struct WrongMove {
    pub(super) fault: Fault,
    /// Its place among the facts.
    pub(super) fact: usize,
    /// The right move's event or, for one that is extra, the next event.
    pub(super) event: usize,
    /// The program's changes that made it.
    pub(super) changes: Vec<usize>,
}

impl<'a> Moves<'a> {
    /// `steps` are of the same game as `trace`, with the `trusted` variables followed through `turn`.
    /// `None` if they do not show that turn as the trace has it.
    pub fn of(
        trusted: &'a Trusted,
        trace: &'a Trace,
        turn: usize,
        steps: &'a Steps,
        play: Play,
    ) -> Option<Self> {
        let played = Turn::new(trace, turn, steps, trusted)?;
        let mismatches = mismatches(trusted, trace, turn);
        let last = &played.states[played.changes.len()];
        let is_followed = |it: &Mismatch| {
            last.at(&it.difference.path) == played.end.variables.at(&it.difference.path)
        };
        if !mismatches.iter().all(is_followed) {
            return None;
        }
        let facts_of = |matched: &'a Match| {
            let own = mismatches.iter().filter(|it| std::ptr::eq(it.matched, matched));
            Fact::all(matched, &own.map(|it| it.difference.clone()).collect_vec(), &played)
        };
        let mut facts =
            trusted.all().filter(|it| !played.shifts(it)).flat_map(facts_of).collect_vec();
        // What is excused a difference has not been seen to be right either.
        facts.retain(|it| it.difference.is_some() || it.ends_right(&played));
        let kept = mismatches.iter().filter(|it| it.matched.variable.property() == Property::Out);
        let kept = kept.filter_map(|it| it.difference.actor).collect_vec();
        if !mismatches.is_empty() {
            facts.iter_mut().for_each(|it| it.compare_its_last_cell(&kept, &played));
        }
        let mut moves = Self { turn: played, trusted, steps, facts, wrong: None, trace, play };
        moves.wrong = moves.first_wrong();
        if let Some(early) = play.in_order.and_then(|rule| order::first_too_early(&moves, rule)) {
            moves.wrong = Some(early);
        }
        moves.doubt_the_facing_behind_the_wrong_step();
        Some(moves)
    }

    /// A program's numbers for the facings are learnt from its own play, so a slip that always turns the
    /// wrong way looks right, until the actor takes a step.
    fn doubt_the_facing_behind_the_wrong_step(&mut self) {
        let wrong = self.wrong.as_ref().map(|it| it.event);
        let Some(event) = wrong.filter(|&it| it < self.turn.events.len()) else { return };
        let stepping =
            self.turn.changed_by(event).filter(|(before, after)| before.pos != after.pos);
        let stepping = stepping.map(|(actor, _)| actor).collect_vec();
        for fact in &mut self.facts {
            if let About::Actor(actor) = fact.about
                && fact.property() == Property::Facing
                && fact.difference.is_none()
                && stepping.iter().any(|it| is_same(it, &actor))
            {
                fact.events.retain(|it| it.0 >= event);
            }
        }
    }

    /// Of the first wrong move.
    pub fn fault(&self) -> Option<Fault> {
        Some(self.wrong.as_ref()?.fault)
    }

    /// Each, up to the first that is wrong.
    pub fn rows(&self) -> Vec<Move> {
        rows::rows(self)
    }

    /// Where the variable that shows the wrong move is, and the line that last changed it.
    pub(crate) fn wrong_part(&self) -> Option<(&Path, Option<Line>)> {
        let fact = &self.facts[self.wrong.as_ref()?.fact];
        let path = &fact.difference.as_ref()?.path;
        let last = fact.changes_from(0, &self.turn).pop();
        Some((path, last.map(|change| self.steps.line_of(self.turn.changes[change].step))))
    }

    /// The place among the turn's events of the move that differs or is missing.
    pub(crate) fn wrong_event(&self) -> Option<usize> {
        let wrong = self.wrong.as_ref().filter(|it| it.fault != Fault::Extra)?;
        (wrong.event < self.turn.events.len()).then_some(wrong.event)
    }

    pub(super) fn is_after_the_end(&self, wrong: &WrongMove) -> bool {
        let is_last = self.turn.events[wrong.event.min(self.turn.events.len())..]
            .iter()
            .all(|it| it.changes.is_empty());
        let has_ended = self.play.ends_mid_turn && self.trace.game_ends_in(self.turn.end.turn);
        has_ended && wrong.fault == Fault::Extra && is_last
    }

    /// Each event that the program followed, with a change by which it did.
    pub(super) fn right_moves(&self) -> impl Iterator<Item = (usize, usize)> {
        // A wrong score may pass through the right values by chance.
        let facts = self
            .facts
            .iter()
            .filter(|it| it.difference.is_none() || it.property() != Property::Score);
        facts.flat_map(|it| &it.events).filter_map(|&(event, change)| Some((event, change?)))
    }

    /// A score is added up from moves, and a status bears only on later ones, so each is first only if
    /// nothing before it is wrong.
    fn first_wrong(&self) -> Option<WrongMove> {
        let order = |it: &WrongMove| {
            let fact = &self.facts[it.fact];
            let is_vague = fact.matched.variable.board().is_some_and(|board| board.tag.is_none());
            (
                fact.property().is_status(),
                fact.property() == Property::Score,
                it.event,
                it.fault != Fault::Extra,
                self.comes_after_a_later_move(it),
                it.fault == Fault::Missing,
                is_vague,
                it.changes.first().copied(),
            )
        };
        let all = (0..self.facts.len()).filter_map(|fact| self.wrong_move_of(fact)).collect_vec();
        all.iter().map(|it| self.in_place_of_another(it, &all)).min_by_key(order)
    }

    /// Then its change is likely another actor's, which has come to the same cell.
    fn comes_after_a_later_move(&self, wrong: &WrongMove) -> bool {
        let is_before = |change| wrong.changes.first().is_some_and(|&first| change < first);
        self.right_moves().any(|(event, change)| event > wrong.event && is_before(change))
    }

    /// A step sideways, where one ahead is due, is an extra change of one fact and a missing change of
    /// another. It is one move that differs, and so is a step with the right row and a wrong column.
    fn in_place_of_another(&self, wrong: &WrongMove, all: &[WrongMove]) -> WrongMove {
        let is_due = |other: &&WrongMove| {
            other.fault != Fault::Extra
                && other.event < self.turn.events.len()
                && self.facts[wrong.fact].is_akin_to(&self.facts[other.fact])
                && other.event + 1 >= wrong.event
                && self.right_moves().all(|(event, _)| !(wrong.event..other.event).contains(&event))
        };
        let akin = self.facts.iter().filter(|it| self.facts[wrong.fact].is_akin_to(it));
        let half_right = akin.flat_map(|it| &it.events).find(|(_, change)| {
            change
                .zip(wrong.changes.first())
                .is_some_and(|(one, &other)| self.turn.are_one_move(one, other))
        });
        match all.iter().filter(is_due).map(|it| it.event).min().or(half_right.map(|it| it.0)) {
            Some(event) if wrong.fault == Fault::Extra => {
                WrongMove { fault: Fault::Differs, event, ..wrong.clone() }
            }
            _ => wrong.clone(),
        }
    }

    fn wrong_move_of(&self, place: usize) -> Option<WrongMove> {
        let fact = &self.facts[place];
        fact.difference.as_ref()?;
        let changes = fact.changes_from(fact.changes_right(), &self.turn);
        let unplayed =
            fact.events.iter().rev().take_while(|it| it.1.is_none()).map(|it| it.0).collect_vec();
        // A program need not store each stop on the way, if it goes on to what follows that.
        let is_passed = |event: &&usize| {
            let About::Actor(actor) = fact.about else { return false };
            let is_its_own =
                |it: usize| self.turn.events[it].changes.iter().any(|it| is_same(it, &actor));
            self.right_moves()
                .any(|(later, _)| **event < later && later < unplayed[0] && is_its_own(later))
        };
        let (fault, event) =
            match (unplayed.iter().rev().find(|it| !is_passed(it)), changes.first()) {
                (Some(&event), Some(_)) => (Fault::Differs, event),
                (Some(&event), None) => (Fault::Missing, event),
                (None, Some(&first)) => {
                    let done = self.right_moves().filter(|&(_, change)| change <= first);
                    (Fault::Extra, done.map(|(event, _)| event + 1).max().unwrap_or(0))
                }
                (None, None) => (Fault::Missing, self.turn.events.len()),
            };
        Some(WrongMove { fault, fact: place, event, changes })
    }
}
