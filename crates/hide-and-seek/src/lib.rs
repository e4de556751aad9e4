//! Hide-and-seek (술래잡기): a seeker walks a spiral and catches the runners that it sees.
//!
//! A [`Game`] comes from text or from typed values. [`Puzzle::solve`] gives its answer. To go a
//! turn at a time, use the tuned [`Engine`] or the plain [`Model`]; both are a [`Simulation`].
//! For many games, [`Puzzle::solve_many`] uses a [`Batch`].
//!
//! ```
//! use hide_and_seek::grid_core::{Dir4, Pos};
//! use hide_and_seek::{Engine, Game, Puzzle, Runner, Simulation};
//!
//! // . . . . .
//! // . . > . .    The runner steps right. The seeker, S, steps up,
//! // . . S . .    faces right and sees it.
//! // . . . . .
//! // . . . . T
//! let runner = Runner { pos: Pos::new(1, 2), facing: Dir4::Right };
//! let game = Game::new(5, 10, [runner], [Pos::new(4, 4)])?;
//! assert_eq!(game, "5 1 1 10\n2 3 1\n5 5".parse()?);
//! assert_eq!(game.solve().score, 1);
//!
//! let mut engine = Engine::new(&game);
//! engine.step();
//! assert_eq!(engine.seeker().facing, Dir4::Right);
//! assert_eq!(engine.runners().count(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Typed positions count from 0, and text counts from 1.
//!
//! # Reading a batch
//!
//! [`Games`] reads a file or any other stream, a game at a time. A first line with a single number
//! says how many follow. [`InputError::report`] tells what is wrong with one, in either [`Lang`].
//!
//! ```
//! use hide_and_seek::{Game, Games, Puzzle};
//!
//! let game = "5 1 1 10\n2 3 1\n5 5\n";
//! let batch = format!("2\n{game}{game}");
//! let games = Games::<Game>::new(batch.as_bytes(), "input.txt")?;
//! assert_eq!(games.batch_size(), Some(2));
//! for game in games {
//!     assert_eq!(game?.solve().score, 1);
//! }
//! # Ok::<(), hide_and_seek::InputError>(())
//! ```
//!
//! # Features
//!
//! `judge`, off by default, lets gridsim replay a [`Game`] and judge programs on it: it implements
//! `Replayable` and `Judgeable` of `gridsim-puzzle`.

mod batch;
mod engine;
mod input;
#[cfg(feature = "judge")]
mod judging;
mod model;
mod start;
mod state;
#[cfg(feature = "judge")]
mod story;
mod words;

pub use batch::Batch;
pub use engine::Engine;
pub use grid_core;
pub use gridsim_puzzle::{
    BatchSolver, GameError, Games, InputError, Lang, Puzzle, Simulation, Text,
};
pub use input::Game;
pub use model::Model;
pub use state::{Answer, Runner, Seeker};
