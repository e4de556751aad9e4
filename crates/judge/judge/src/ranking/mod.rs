//! Which rule the program breaks.
//!
//! Two kinds of evidence give weights to clues: the games that fail (`by_games`) and, if the program
//! was watched, the turns that go wrong (`by_turns`). `rules` ranks the rules by either.

pub(crate) mod by_games;
pub(crate) mod by_turns;
pub(crate) mod rules;
pub(crate) mod split;
