//! The plainest games, which tell how a program reads and prints, and not how it plays.

use std::collections::HashMap;

use itertools::Itertools;

use crate::games::features::Case;
use crate::games::plan;
use crate::problem::{Game, Problem};
use crate::tuning::{PLAIN_GAMES, PLAIN_GAMES_PER_ANSWER, PLAIN_GAMES_POOL};

/// Games that even a wrong program is likely to get right, the plainest first. The two commonest
/// answers come last, as a program may print those for any input.
pub(crate) fn plain_games(problem: &'static Problem) -> Vec<Game> {
    let games = plan::tiny_games(problem, 0).take(PLAIN_GAMES_POOL).collect_vec();
    let answer = |game: &Game| game.answer();
    let by_count = games.iter().map(answer).sorted().dedup_with_count().sorted().rev();
    let common = by_count.take(2).map(|(_, answer)| answer).collect_vec();
    let cases = games.into_iter().map(Case::new);
    let cases =
        cases.sorted_by_cached_key(|it| (common.contains(&answer(&it.game)), it.feature_count()));
    let mut counts = HashMap::new();
    let is_varied = |game: &Game| {
        *counts.entry(answer(game)).and_modify(|count| *count += 1).or_insert(1)
            <= PLAIN_GAMES_PER_ANSWER
    };
    cases.map(|case| case.game).filter(is_varied).take(PLAIN_GAMES).collect()
}
