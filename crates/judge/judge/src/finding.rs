//! What the judge finds to be the cause of a failure, with the evidence for it.

use std::time::Duration;

use grid_core::Dir8;
use gridsim_puzzle::judging::Situation;
use gridsim_trace::{Divergence, SharedList};

use crate::counterexample::Counterexample;
use crate::problem::Mistake;
use crate::tally::Tally;

/// What the evidence says of a program that fails.
#[derive(Debug)]
pub enum Finding {
    /// One of its own variables was seen to go wrong.
    Divergence {
        /// Which, when and how.
        divergence: Box<Divergence>,
        /// A known wrong reading that gives its very output, and the number of games tried.
        mistake: Option<(Mistake, usize)>,
        /// The rule of the event that went wrong comes first.
        suspects: Suspects,
    },
    /// A known wrong reading gives the program's very output.
    Mistake {
        /// That reading.
        mistake: Mistake,
        /// The games that were tried, on all of which they agree.
        games: usize,
        /// Its rule comes first.
        suspects: Suspects,
    },
    /// Games with one situation fail, and others pass.
    Rule {
        /// The situation and the counts.
        contrast: Contrast,
        /// Its rule comes first.
        suspects: Suspects,
    },
    /// No one situation tells the failing games from the others.
    Unclear {
        /// All games tried.
        tally: Tally,
        /// The rules that some evidence points to, if any.
        suspects: Suspects,
    },
    /// It ends with an error.
    Crash {
        /// All games tried.
        tally: Tally,
        /// The situation that brings the error on, if one stands out.
        contrast: Option<Contrast>,
        /// A variable that goes wrong before the error, if one was seen to.
        divergence: Option<Box<Divergence>>,
        /// The rules that some evidence points to, if any.
        suspects: Suspects,
    },
    /// The items of one of its lists are one and the same list.
    SharedList(SharedList),
    /// It fails from some size on, whatever happens in the game.
    TooLarge(Threshold),
    /// It runs out of time on large games, or on all.
    TooSlow(Slowness),
    /// The same input does not always end the same.
    Unsteady {
        /// Another run on it.
        other: Box<Counterexample>,
    },
    /// The numbers are right, but not their spaces, line ends or labels.
    Layout,
    /// The right answer stands among other output.
    DebugOutput,
    /// Games that pass alone fail one after the other.
    LeftOverState,
    /// It solves another problem.
    WrongProblem {
        /// That problem's name.
        name: &'static str,
    },
}

impl Finding {
    /// Its name in JSON, such as `too-slow`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Divergence { .. } => "divergence",
            Self::Mistake { .. } => "mistake",
            Self::Rule { .. } => "rule",
            Self::Unclear { .. } => "unclear",
            Self::Crash { .. } => "crash",
            Self::SharedList(_) => "shared-list",
            Self::TooLarge(_) => "too-large",
            Self::TooSlow(_) => "too-slow",
            Self::Unsteady { .. } => "unsteady",
            Self::Layout => "layout",
            Self::DebugOutput => "debug-output",
            Self::LeftOverState => "left-over-state",
            Self::WrongProblem { .. } => "wrong-problem",
        }
    }

    /// The variable that goes wrong first, if one was seen to.
    pub fn divergence(&self) -> Option<&Divergence> {
        match self {
            Self::Divergence { divergence, .. } => Some(divergence),
            Self::Crash { divergence, .. } => divergence.as_deref(),
            _ => None,
        }
    }

    /// Where to look in the rules, if the fault may be in the play at all.
    pub fn suspects(&self) -> Option<&Suspects> {
        match self {
            Self::Divergence { suspects, .. }
            | Self::Mistake { suspects, .. }
            | Self::Rule { suspects, .. }
            | Self::Unclear { suspects, .. } => Some(suspects),
            Self::Crash { suspects, .. } => Some(suspects).filter(|it| !it.rules.is_empty()),
            Self::SharedList(_)
            | Self::TooLarge(_)
            | Self::TooSlow(_)
            | Self::Unsteady { .. }
            | Self::Layout
            | Self::DebugOutput
            | Self::LeftOverState
            | Self::WrongProblem { .. } => None,
        }
    }
}

/// Rules that a program may break, and where the shown game tests the first of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspects {
    /// Up to three ids, the likeliest first.
    pub rules: Vec<&'static str>,
    /// The turn to look at.
    pub turn: u32,
}

/// Games with a situation, set against those without it.
#[derive(Clone, Copy, Debug)]
pub struct Contrast {
    /// The situation, which the shown game has.
    pub situation: &'static Situation,
    /// Its direction, if only one fails.
    pub way: Option<Dir8>,
    /// Games with it.
    pub with: Tally,
    /// The others.
    pub without: Tally,
}

/// The size from which games fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    /// The number of the input that decides, as the rules name it.
    pub dimension: &'static str,
    /// Its least value in any game that failed.
    pub least_failing: usize,
    /// Games with that value or more.
    pub large: Tally,
    /// How many smaller games were tried. All passed.
    pub smaller: usize,
}

/// By how much a program is too slow on the shown game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slowness {
    /// How long it ran when it was given more time.
    pub ran_for: Duration,
    /// Whether its answer was right, if it had finished by then.
    pub was_right: Option<bool>,
    /// The games that it finished in time.
    pub in_time: Tally,
    /// The dimensions of the slowest game that it got right in time, and that time.
    pub slowest_in_time: Option<(Vec<(&'static str, usize)>, Duration)>,
}
