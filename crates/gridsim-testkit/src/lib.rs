//! The tests that every problem must pass, written once. A problem's test binary implements
//! [`Problem`], and adds what only it knows: its rules, its errors and its kinds of game.

pub mod agreement;
mod random;

use std::fmt::Debug;
use std::str::FromStr;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{InputError, Simulation};

pub use random::{aimed_games, distinct_cells, for_all, patch_of};

/// One problem, as the shared tests see it.
pub trait Problem {
    /// Its games.
    type Game: Judgeable + FromStr<Err = InputError>;
    /// The plain simulation.
    type Model: Simulation<Game = Self::Game>;
    /// The tuned one.
    type Engine: Simulation<Game = Self::Game>;
    /// All that a simulation tells about the board between two turns.
    type Board: Debug + PartialEq;

    /// Looks at the model.
    fn model_board(game: &Self::Game, model: &Self::Model) -> Self::Board;

    /// Looks at the engine.
    fn engine_board(game: &Self::Game, engine: &Self::Engine) -> Self::Board;
}
