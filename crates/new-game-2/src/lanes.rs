//! The tuned loop for batches. **Each game is one byte of every vector**, so one pass of compares
//! moves the same piece in all games at once, with no branch (`pieces`). A cell's four neighbours
//! are one byte (`around`). A lane whose game has ended or repeats itself takes the next (`table`),
//! and the answers wait here until it is their turn.

mod around;
mod pieces;
mod row;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::iter::Fuse;

use fearless_simd::Level;

use self::row::LANES;
use self::table::Table;
use crate::{Answer, Engine, Game, Puzzle, Simulation};

/// A turn of all lanes costs about as much as this many games' turns in an [`Engine`].
const FEWEST_GAMES: usize = LANES / 3;
/// No game is taken while so many answers wait behind one that is still playing.
const MOST_WAITING: usize = 4096;

/// Plays many games at once, and gives their answers in order. [`Puzzle::solve_many`] uses it.
///
/// It takes games as it needs them, so its memory does not grow with their number. Games beyond the
/// [`Engine`]'s tuned sizes, and batches of only a few, are played one by one.
///
/// ```
/// use new_game_2::{Game, Lanes};
///
/// let game: Game = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1".parse()?;
/// let games = vec![game; 100];
/// assert!(Lanes::new(&games).all(|answer| answer.ending_turn == Some(1)));
/// # Ok::<(), new_game_2::InputError>(())
/// ```
#[derive(Debug)]
pub struct Lanes<I: Iterator> {
    /// Taken early, to see whether there are enough.
    first_games: VecDeque<I::Item>,
    games: Fuse<I>,
    skips_cycles: bool,
    table: Option<Box<Table>>,
    /// Which game each lane plays, counted from the first.
    playing: [usize; LANES],
    /// From the first answer not yet given on; `None` while that game is playing.
    answers: VecDeque<Option<Answer>>,
    given: usize,
}

impl<I: Iterator<Item: Borrow<Game>>> Lanes<I> {
    /// Solves `games` by the fastest way, which stops a game once it repeats itself.
    pub fn new(games: impl IntoIterator<IntoIter = I>) -> Self {
        Self::start(games.into_iter(), true)
    }

    /// Solves `games` and skips no turn, as [`Simulation::finish`] does.
    pub fn every_turn(games: impl IntoIterator<IntoIter = I>) -> Self {
        Self::start(games.into_iter(), false)
    }

    fn start(games: I, skips_cycles: bool) -> Self {
        let mut games = games.fuse();
        let first_games: VecDeque<_> = games.by_ref().take(FEWEST_GAMES).collect();
        let level = fastest_level();
        let pays = first_games.len() == FEWEST_GAMES && !level.is_fallback();
        let table = pays.then(|| Box::new(Table::new(level)));
        let answers = VecDeque::new();
        Self { first_games, games, skips_cycles, table, playing: [0; LANES], answers, given: 0 }
    }

    /// Starts the next game. `None` if there is none, or no room for it.
    fn take_game(&mut self) -> Option<()> {
        let has_room = self.table.as_ref().is_some_and(|table| !table.is_full());
        if !self.answers.is_empty() && (!has_room || self.answers.len() >= MOST_WAITING) {
            return None;
        }
        let game = self.first_games.pop_front().or_else(|| self.games.next())?;
        let game = game.borrow();
        let answer = match self.table.as_mut().and_then(|table| table.add(game)) {
            Some(lane) => {
                self.playing[lane] = self.given.wrapping_add(self.answers.len());
                None
            }
            None if self.skips_cycles => Some(game.solve()),
            None => Some(Engine::play(game)),
        };
        self.answers.push_back(answer);
        Some(())
    }
}

fn fastest_level() -> Level {
    let level = Level::new();
    // With AVX-512's mask registers, a turn was measured to take a quarter longer.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let level = level.as_avx2().map_or(level, Level::Avx2);
    level
}

impl<I: Iterator<Item: Borrow<Game>>> Iterator for Lanes<I> {
    type Item = Answer;

    fn next(&mut self) -> Option<Answer> {
        while !matches!(self.answers.front(), Some(Some(_))) {
            if self.take_game().is_none() {
                let table = self.table.as_mut().filter(|_| !self.answers.is_empty())?;
                for (lane, answer) in table.play_until_one_ends(self.skips_cycles) {
                    self.answers[self.playing[lane].wrapping_sub(self.given)] = Some(answer);
                }
            }
        }
        self.given = self.given.wrapping_add(1);
        self.answers.pop_front()?
    }
}
