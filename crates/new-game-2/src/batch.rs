//! The tuned loop for batches. **Each game is one byte of every vector**, so one pass of compares
//! moves the same piece in all games at once, with no branch (`pieces`).
//!
//! ```text
//!                    game A    game B    game C
//! the mover's step    5 > 6     9 > 5     2 > 2 (blocked)
//! another piece is      6         9         7
//! and so it           is under  may ride  stays
//! ```
//!
//! A cell's four neighbours are one byte (`around`). A lane whose game has ended or repeats itself
//! takes the next (`group`).

mod around;
mod group;
mod pieces;
#[cfg(test)]
mod tests;

use std::mem;

use gridsim_puzzle::BatchSolver;
use gridsim_puzzle::lanes::{LANES, Ticket, Waiting, fastest_level};

use self::group::Group;
use crate::engine::is_tuned_for;
use crate::{Answer, Engine, Game, Puzzle, Simulation};

/// A turn of all lanes costs about as much as this many games' turns in an [`Engine`].
const FEWEST_GAMES: usize = LANES / 3;

/// Plays many games at once. [`Puzzle::solve_many`] uses it.
///
/// Games beyond the [`Engine`]'s tuned sizes, and batches of only a few, are played one by one.
///
/// ```
/// use new_game_2::{Batch, BatchSolver, Game};
///
/// let game: Game = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1".parse()?;
/// let games = vec![game; 100];
/// assert!(Batch::new().solve(&games).all(|answer| answer.ending_turn == Some(1)));
/// # Ok::<(), new_game_2::InputError>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    /// Kept back until there are enough to start the `group`.
    first_games: Vec<(Ticket, Game)>,
    group: Option<Box<Group>>,
    waiting: Waiting<Answer>,
    skips_cycles: bool,
}

impl Batch {
    fn start(skips_cycles: bool) -> Self {
        Self { first_games: Vec::new(), group: None, waiting: Waiting::default(), skips_cycles }
    }

    fn play_alone(&mut self, ticket: Ticket, game: &Game) {
        let answer = if self.skips_cycles { game.solve() } else { Engine::play(game) };
        self.waiting.fill(ticket, answer);
    }

    #[cold]
    fn add_before_group(&mut self, ticket: Ticket, game: &Game) {
        let level = fastest_level();
        if level.is_fallback() {
            return self.play_alone(ticket, game);
        }
        self.first_games.push((ticket, game.clone()));
        if self.first_games.len() == FEWEST_GAMES {
            let group = self.group.insert(Box::new(Group::new(level)));
            self.first_games.drain(..).for_each(|(ticket, game)| group.add(ticket, &game));
        }
    }
}

impl BatchSolver for Batch {
    type Game = Game;

    fn new() -> Self {
        Self::start(true)
    }

    fn every_turn() -> Self {
        Self::start(false)
    }

    #[inline]
    fn add(&mut self, game: &Game) -> Option<Answer> {
        let ticket = self.waiting.reserve();
        match &mut self.group {
            _ if !is_tuned_for(game) => self.play_alone(ticket, game),
            None => self.add_before_group(ticket, game),
            Some(group) => {
                if group.is_full() {
                    group.play_until_one_ends(self.skips_cycles, &mut self.waiting);
                }
                group.add(ticket, game);
            }
        }
        if self.waiting.is_full() { self.next_answer() } else { self.waiting.give() }
    }

    fn next_answer(&mut self) -> Option<Answer> {
        for (ticket, game) in mem::take(&mut self.first_games) {
            self.play_alone(ticket, &game);
        }
        while self.waiting.is_held_up() {
            self.group.as_mut()?.play_until_one_ends(self.skips_cycles, &mut self.waiting);
        }
        self.waiting.give()
    }
}
