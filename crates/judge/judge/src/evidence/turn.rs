//! Which turn of the shown game to look at.

use gridsim_puzzle::judging::Occurrence;
use itertools::Itertools;

use crate::games::misplays::{Misplays, misplays_for};
use crate::problem::Game;
use crate::ranking::by_games::GameClues;

/// The turn of a move in which `rule` comes into play. Best is one where a misplay gives the program's
/// very output, then one that the answer depends on; among equals, the strongest suspect's.
pub(crate) fn that_matters(
    game: &Game,
    clues: &GameClues,
    rule: Option<&str>,
    is_the_output: impl Fn(&str) -> bool,
) -> u32 {
    let problem = game.problem();
    let occurrences = game.occurrences();
    let is_of_rule =
        |it: &Occurrence| problem.situations[it.situation].rules.first().copied() == rule;
    let suspected = clues.suspects.iter().filter_map(|suspect| suspect.occurrence);
    let of_rule = suspected.chain(occurrences.iter()).filter(is_of_rule).collect_vec();

    let mut misplays = Misplays::of(game);
    let moves = of_rule.iter().flat_map(|&it| it.moves().map(move |at| (it, at)));
    let best = moves.min_by_key(|&(occurrence, at)| {
        let rank =
            |misplay| misplays.wrong_answer(misplay, at).map(|it| u8::from(!is_the_output(it)));
        misplays_for(problem, occurrence).filter_map(rank).min().unwrap_or(2)
    });
    let turn = best.map(|(_, at)| at.turn).or(of_rule.first().map(|it| it.first_turn));
    turn.unwrap_or(occurrences.turn())
}
