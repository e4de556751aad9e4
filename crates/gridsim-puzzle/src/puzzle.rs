//! The three traits that every problem implements.

use std::borrow::Borrow;
use std::fmt::{Debug, Display};
use std::iter::{self, FusedIterator};

use crate::{InputError, Reader, Rulebook, Text};

/// A valid game of one problem. `Display` writes it in the contest's input format.
pub trait Puzzle: Clone + Debug + Display + Eq + Send + Sync + 'static {
    /// The problem's name, which is also its crate's.
    const NAME: &'static str;
    /// Other names that it is known by, the Korean one first.
    const ALIASES: &'static [&'static str];
    /// Its rules.
    const RULES: Rulebook;

    /// A game's result. `Display` writes it as the contest wants it.
    type Answer: Clone + Debug + Display + Eq;

    /// Its fastest way to solve many games.
    type Batch: BatchSolver<Game = Self>;

    /// Reads one game. To read from a string use [`str::parse`], and from a file [`Games`].
    ///
    /// [`Games`]: crate::Games
    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError>;

    /// Reads one game in place of this one, and may use its memory again. After an error, what is left
    /// is no game, and is fit only to be read over.
    fn read_over(&mut self, reader: &mut Reader<'_>) -> Result<(), InputError> {
        Self::read(reader).map(|game| *self = game)
    }

    /// The answer, by the fastest way. This may skip turns that only repeat earlier ones.
    fn solve(&self) -> Self::Answer;

    /// Each game's answer, in order, by the fastest way for many. This may play several at once, and
    /// so take some thousands of games before it gives the first answer.
    fn solve_many(
        games: impl IntoIterator<Item: Borrow<Self>>,
    ) -> impl Iterator<Item = Self::Answer> {
        Self::Batch::new().solve(games)
    }

    /// Adds to `text` what `Display` writes for `answer`, in a fraction of the time.
    fn write_answer(answer: &Self::Answer, text: &mut Vec<u8>);

    /// One sentence for each limit of the contest that this game breaks.
    fn contest_breaches(&self) -> Vec<Text>;
}

/// A game in play: a problem's plain model or its tuned engine.
pub trait Simulation: Clone {
    /// The kind of game that it plays.
    type Game: Puzzle;

    /// Sets `game` up, before its first turn.
    fn new(game: &Self::Game) -> Self;

    /// Plays one turn, and returns `true`; once the game is over, does nothing and returns `false`.
    fn step(&mut self) -> bool;

    /// How many turns have been played.
    fn turn(&self) -> u32;

    /// What the answer would be if the game stopped now.
    fn answer(&self) -> <Self::Game as Puzzle>::Answer;

    /// Plays every turn that is left, and skips none.
    fn finish(&mut self) {
        while self.step() {}
    }

    /// Sets `game` up, plays every turn of it, and gives the answer.
    fn play(game: &Self::Game) -> <Self::Game as Puzzle>::Answer {
        let mut simulation = Self::new(game);
        simulation.finish();
        simulation.answer()
    }
}

/// Solves many games, faster than one by one, and gives their answers in the order of the games.
///
/// Its memory does not grow with their number. It can take more games after it has run out.
pub trait BatchSolver: Sized {
    /// The kind of game that it solves.
    type Game: Puzzle;

    /// An empty batch. Like [`Puzzle::solve`], it may skip turns that only repeat earlier ones.
    fn new() -> Self;

    /// An empty batch that does not look for such turns, as [`Simulation::finish`] does not.
    fn every_turn() -> Self;

    /// Says that about so many more games will come, which may change how they are best solved.
    fn expect(&mut self, _games: usize) {}

    /// Takes one more game, and gives the next answer if that is known by now.
    fn add(&mut self, game: &Self::Game) -> Option<<Self::Game as Puzzle>::Answer>;

    /// Plays until the next answer is known. `None` once every game has had its answer.
    fn next_answer(&mut self) -> Option<<Self::Game as Puzzle>::Answer>;

    /// The next answer, for which it takes as many of `games` as it needs.
    #[inline]
    fn answer_from(
        &mut self,
        games: &mut impl FusedIterator<Item: Borrow<Self::Game>>,
    ) -> Option<<Self::Game as Puzzle>::Answer> {
        games.find_map(|game| self.add(game.borrow())).or_else(|| self.next_answer())
    }

    /// The answers to `games`, which are taken as they are needed.
    fn solve(
        mut self,
        games: impl IntoIterator<Item: Borrow<Self::Game>>,
    ) -> impl Iterator<Item = <Self::Game as Puzzle>::Answer> {
        let mut games = games.into_iter().fuse();
        if let (fewest, Some(most)) = games.size_hint()
            && fewest == most
        {
            self.expect(most);
        }
        iter::from_fn(move || self.answer_from(&mut games))
    }
}
