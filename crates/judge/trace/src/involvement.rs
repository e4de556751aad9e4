//! The rules that have a part in what goes wrong in a turn.

use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use crate::mismatch::{Mismatch, Relevance, mismatches};
use crate::property::Property;
use crate::trace::Trace;
use crate::trust::Trusted;

/// The rules whose events bear on the variables that are wrong after a turn.
#[derive(Clone, Debug)]
pub struct Involvement {
    /// Their ids.
    pub rules: Vec<&'static str>,
    /// Nobody pushes or catches an actor that is alone of its kind. So if such a one is wrong, only
    /// the rules of its own move can be broken.
    pub excludes_other_rules: bool,
}

impl Involvement {
    /// `ending_rules` are those that say when a game ends.
    pub fn of(
        trusted: &Trusted,
        trace: &Trace,
        turn: usize,
        ending_rules: &[&'static str],
    ) -> Self {
        let mut mismatches = mismatches(trusted, trace, turn);
        let excludes_other_rules = turn > 0 && mismatches.iter().any(is_move_of_a_lone_actor);
        if excludes_other_rules {
            mismatches.retain(is_move_of_a_lone_actor);
        }

        let events = &trace.history.events;
        let mut rules = Vec::new();
        for mismatch in &mismatches {
            let all = events[turn].iter().zip(&mismatch.relevances);
            rules.extend(all.filter(|(_, it)| **it != Relevance::None).map(|(it, _)| it.rule));
        }
        if mismatches.is_empty() || trace.game_ends_in(turn) {
            rules.extend(ending_rules);
        }
        if excludes_other_rules {
            // What goes wrong in its move may have been set up in an earlier one.
            let earlier = events[..turn].iter().flatten();
            let own = earlier.filter(|it| matches!(it.changes[..], [Actor { number: None, .. }]));
            rules.extend(own.map(|event| event.rule));
        }
        Self { rules: rules.into_iter().unique().collect(), excludes_other_rules }
    }
}

fn is_move_of_a_lone_actor(mismatch: &Mismatch) -> bool {
    mismatch.matched.variable.property() != Property::Score
        && mismatch.difference.actor.is_some_and(|actor| actor.number.is_none())
}
