//! Which turn of the shown game to look at.

use gridsim_puzzle::judging::{Judgeable, Sighting};
use itertools::Itertools;

use super::ranking::Ranking;
use crate::inquiry::search::{Replays, slips_for};

/// The turn of a move in which `rule` comes into play. Best is one where a slip gives the program's
/// very output, then one that the answer depends on; among equals, the strongest suspect's.
pub(super) fn that_matters<G: Judgeable>(
    game: &G,
    ranking: &Ranking<G>,
    rule: Option<&str>,
    is_the_output: impl Fn(&G::Answer) -> bool,
) -> u32 {
    let sightings = game.sightings();
    let is_of_rule = |it: &Sighting| G::SITUATIONS[it.situation].rules.first().copied() == rule;
    let suspected = ranking.suspects().filter_map(|suspect| suspect.sighting);
    let of_rule = suspected.chain(sightings.iter()).filter(is_of_rule).collect_vec();

    let mut replays = Replays::of(game);
    let moves = of_rule.iter().flat_map(|&it| it.moves().map(move |at| (it, at)));
    let best = moves.min_by_key(|&(sighting, at)| {
        let rank = |slip| replays.wrong_answer(slip, at).map(|it| u8::from(!is_the_output(it)));
        slips_for::<G>(sighting).filter_map(rank).min().unwrap_or(2)
    });
    let turn = best.map(|(_, at)| at.turn).or(of_rule.first().map(|it| it.first_turn));
    turn.unwrap_or(sightings.turn())
}
