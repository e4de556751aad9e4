//! The two traits that every problem implements.

use std::borrow::Borrow;
use std::fmt::{Debug, Display};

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

    /// Reads one game. To read from a string use [`str::parse`], and from a file [`Games`].
    ///
    /// [`Games`]: crate::Games
    fn read(reader: &mut Reader<'_>) -> Result<Self, InputError>;

    /// The answer, by the fastest way. This may skip turns that only repeat earlier ones.
    fn solve(&self) -> Self::Answer;

    /// Each game's answer, in order, by the fastest way for many. This may play several at once, and
    /// so take some thousands of games before it gives the first answer.
    fn solve_many(
        games: impl IntoIterator<Item: Borrow<Self>>,
    ) -> impl Iterator<Item = Self::Answer> {
        games.into_iter().map(|game| game.borrow().solve())
    }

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
