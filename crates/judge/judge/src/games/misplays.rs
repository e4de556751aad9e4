//! Whether a game's answer depends on a move.
//!
//! That a situation comes up says little: the answer may not depend on it. So the model plays the game
//! again with that very move played wrongly, to see whether the answer changes.

use std::collections::HashMap;

use gridsim_puzzle::judging::{Move, Occurrence};

use crate::problem::{Game, Problem};

/// One game, with the misplays that it has been played with.
pub(crate) struct Misplays<'a> {
    game: &'a Game,
    right: String,
    answers: HashMap<(usize, Move), Option<String>>,
}

impl<'a> Misplays<'a> {
    pub(crate) fn of(game: &'a Game) -> Self {
        Self { game, right: game.answer(), answers: HashMap::new() }
    }

    /// The answer after that misplay in that move, if it is a wrong one.
    pub(crate) fn wrong_answer(&mut self, misplay: usize, at: Move) -> Option<&str> {
        let play = || self.game.answer_with_misplay(misplay, at).filter(|it| *it != self.right);
        self.answers.entry((misplay, at)).or_insert_with(play).as_deref()
    }

    pub(crate) fn shows(&mut self, misplay: usize, occurrence: Occurrence) -> bool {
        occurrence.moves().any(|at| self.wrong_answer(misplay, at).is_some())
    }

    /// Whether the answer depends on a situation, where it came up.
    pub(crate) fn depends_on(&mut self, occurrence: Occurrence) -> bool {
        let mut misplays = misplays_for(self.game.problem(), occurrence).peekable();
        misplays.peek().is_none() || misplays.any(|misplay| self.shows(misplay, occurrence))
    }
}

/// The places of the misplays that get a situation wrong. There are none for a situation that is no
/// move's, but says how large the game is or how it ends.
pub(crate) fn misplays_for(
    problem: &'static Problem,
    occurrence: Occurrence,
) -> impl Iterator<Item = usize> {
    let rule = problem.situations[occurrence.situation].rules.first();
    let rule = rule.filter(|_| occurrence.moves().next().is_some());
    (0..problem.misplay_count).filter(move |&misplay| {
        rule.is_some_and(|it| (problem.rules_of_misplay)(misplay).contains(it))
    })
}
