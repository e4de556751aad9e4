//! What a program's variables show of a game in which none is seen to go wrong.

use gridsim_puzzle::story::Actor;
use itertools::Itertools;

use crate::property::Property;
use crate::trace::{RunResult, Trace};
use crate::trust::Trusted;
use crate::value::Value;

/// How far a program's variables were seen to be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agreement {
    /// Every position and score is right, for as long as the program plays.
    Whole {
        /// Their names.
        variables: Vec<String>,
        /// The turns that the program began.
        played: usize,
        /// The turns that the game lasts, if they were all looked at.
        turns: Option<usize>,
    },
    /// Those that were matched are right, but they are not the whole state.
    Partial {
        /// Their names.
        variables: Vec<String>,
        /// The last turn that was seen, if the program played on.
        seen_until: Option<usize>,
    },
}

impl Agreement {
    /// For a trace in which no variable goes wrong. A program that `plays_on` after its loop has not
    /// been seen to its end.
    pub fn of(trace: &Trace, trusted: &Trusted, plays_on: bool) -> Self {
        let main = &trusted.main;
        let spelt = |start: &[Value]| {
            let names = start.iter().take_while(|key| key.number().is_none()).count();
            match trace.turns().next() {
                Some(turn) => trace.after(turn).variables.spell(&start[..names]).0,
                None => start[0].to_string(),
            }
        };
        // One that is excused a difference has not been seen to be right.
        let right = trusted.all().filter(|it| it.is_right_throughout(trace));
        let variables = right.map(|it| spelt(it.variable.start())).unique().collect();
        let is_known = |actor: &Actor| {
            let of_kind = main.iter().filter(|it| it.variable.kind().id == actor.kind.id);
            let properties = of_kind.map(|it| it.variable.property()).collect_vec();
            properties.iter().any(|it| it.is_position())
                && (actor.score.is_none() || properties.contains(&Property::Score))
        };
        let is_whole = trace.history.frames[0].iter().all(is_known)
            && !plays_on
            && trace.run.result == RunResult::WrongAnswer
            && (trace.has_end || trace.turns().end == trace.history.frames.len())
            && main.iter().all(|it| it.sees_the_end(trace));
        if !is_whole {
            let is_cut = trace.run.result == RunResult::WrongAnswer
                && (plays_on || !trace.has_end)
                && trace.turns().end < trace.history.frames.len();
            return Self::Partial {
                variables,
                seen_until: trace.turns().next_back().filter(|_| is_cut),
            };
        }
        let turns = trace.history.is_over.then(|| trace.history.frames.len() - 1);
        Self::Whole { variables, played: trace.turns_begun(), turns }
    }
}
