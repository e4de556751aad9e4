//! The tuned way for batches. **On a small board no turn is played: the answer is looked up.** Runners
//! never meet, and trees stop no one. So on a board of one size, where and when a runner is in sight
//! depends on its start alone, and a `table` lists that. The trees only decide which sighting counts.
//!
//! ```text
//! its row               .   .   >   .   .      a runner's start
//! first seen there in  31   -  12   1  40      from the table
//! trees                 .   .   .   T   .      from the game
//! caught in turn               12              the least that has no tree, if k is 12 or more
//! ```
//!
//! A table takes as long to build as many games take to play. So the [`Engine`] plays the games of
//! each size until those still to come are likely to pay for it.

mod table;
#[cfg(test)]
mod tests;

use fearless_simd::Level;
use grid_core::Bounds;
use gridsim_puzzle::{BatchSolver, Puzzle};

use self::table::{MOST_TURNS, Table};
#[cfg(doc)]
use crate::Engine;
use crate::{Answer, Game};

/// The table looks at every runner, and the engine only at those near the centre.
const LONGEST_SIDE: usize = 31;
/// Costs, in turns of the engine: its set-up, and building a table for each cell of the board.
const SET_UP_COST: usize = 12;
const TABLE_COST_PER_CELL: usize = 40;
/// A size must have cost this part of its table first, lest a rare one that comes early gets one.
const LEAST_EVIDENCE: usize = 8;

/// Solves many games. [`Puzzle::solve_many`] uses it.
///
/// Where enough games have one size, it looks their answers up in a table of that size's
/// sightings. Games beyond a side of 31 or 100 turns are played one by one.
///
/// ```
/// use hide_and_seek::{Batch, BatchSolver, Game};
///
/// let games = vec!["5 1 1 10\n2 3 1\n5 5".parse::<Game>()?; 100];
/// assert!(Batch::new().solve(&games).all(|answer| answer.score == 1));
/// # Ok::<(), hide_and_seek::InputError>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    /// By half the side.
    methods: [Method; LONGEST_SIDE / 2 + 1],
    level: Level,
    games_seen: usize,
    /// With those seen.
    games_in_all: Option<usize>,
}

#[derive(Debug)]
enum Method {
    Engine { cost_so_far: usize },
    Table(Table),
}

impl Batch {
    /// Whether the games to come would cost more than a table, if they are like those so far.
    fn table_pays(&self, cost_so_far: usize, board: Bounds) -> bool {
        let cost = TABLE_COST_PER_CELL * board.area();
        let seen = self.games_seen as f64;
        // If their number is not known, the best guess is as many again.
        let to_come = self.games_in_all.map_or(seen, |all| all as f64 - seen);
        cost_so_far >= cost / LEAST_EVIDENCE && cost_so_far as f64 * to_come >= cost as f64 * seen
    }
}

impl BatchSolver for Batch {
    type Game = Game;

    fn new() -> Self {
        let methods = [const { Method::Engine { cost_so_far: 0 } }; _];
        Self { methods, level: Level::new(), games_seen: 0, games_in_all: None }
    }

    /// The same as [`Self::new`], since no cycle is ever looked for.
    fn every_turn() -> Self {
        Self::new()
    }

    fn expect(&mut self, games: usize) {
        self.games_in_all = Some(self.games_seen.saturating_add(games));
    }

    #[inline]
    fn add(&mut self, game: &Game) -> Option<Answer> {
        self.games_seen = self.games_seen.saturating_add(1);
        let (board, size) = (game.bounds(), game.bounds().rows() / 2);
        match self.methods.get(size).filter(|_| game.turns() <= MOST_TURNS) {
            Some(Method::Table(table)) => return Some(table.look_up(self.level, game)),
            Some(Method::Engine { cost_so_far }) => {
                let cost_so_far = cost_so_far.saturating_add(SET_UP_COST + game.turns() as usize);
                self.methods[size] = if self.table_pays(cost_so_far, board) {
                    Method::Table(Table::new(board))
                } else {
                    Method::Engine { cost_so_far }
                };
            }
            None => {}
        }
        Some(game.solve())
    }

    fn next_answer(&mut self) -> Option<Answer> {
        None
    }
}
