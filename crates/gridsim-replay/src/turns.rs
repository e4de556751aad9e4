//! A range of turns.

use std::str::FromStr;

use crate::{ReplayError, words};

/// A range of turns, both ends included: `3..7`, `3..`, `..7` or `3`. The default is all of them.
///
/// Turn 0 is the start. A range may run past the game's end, but not begin there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns {
    pub(crate) first: u32,
    pub(crate) last: u32,
}

impl Turns {
    /// One turn.
    pub const fn only(turn: u32) -> Self {
        Self { first: turn, last: turn }
    }

    /// From `first` to `last`, unless that is backwards.
    pub fn new(first: u32, last: u32) -> Result<Self, ReplayError> {
        if first > last {
            return Err(ReplayError(words::backwards(first, last)));
        }
        Ok(Self { first, last })
    }
}

impl Default for Turns {
    fn default() -> Self {
        Self { first: 0, last: u32::MAX }
    }
}

impl FromStr for Turns {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let turn =
            |digits: &str| digits.trim().parse().map_err(|_| ReplayError(words::NOT_A_RANGE));
        let Some((first, last)) = text.split_once("..") else { return turn(text).map(Self::only) };
        let end = |digits: &str, open| if digits.is_empty() { Ok(open) } else { turn(digits) };
        Self::new(end(first, 0)?, end(last, u32::MAX)?)
    }
}
