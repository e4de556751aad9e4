//! Rudolph's rebellion (루돌프의 반란): Rudolph charges the nearest santa, and the santas close in.
//!
//! A [`Game`] comes from text or from typed values. [`Puzzle::solve`] gives its answer. To go a
//! turn at a time, use the tuned [`Engine`] or the plain [`Model`]; both are a [`Simulation`].
//! For many games, [`Puzzle::solve_many`] uses a [`Batch`].
//!
//! ```
//! use rudolph_rebellion::grid_core::Pos;
//! use rudolph_rebellion::{Engine, Game, Powers, Puzzle, Simulation};
//!
//! // R 1 . . .    Rudolph hits santa 1, who scores 2 and flies 2 cells,
//! // . . . . .    then scores 1 for being on the board at the turn's end.
//! let powers = Powers { rudolph: 2, santa: 1 };
//! let game = Game::new(5, 1, powers, Pos::new(0, 0), [(1, Pos::new(0, 1))])?;
//! assert_eq!(game, "5 1 1 2 1\n1 1\n1 1 2".parse()?);
//! assert_eq!(game.solve().scores, [3]);
//!
//! let mut engine = Engine::new(&game);
//! engine.step();
//! let santa = engine.santas().next().unwrap();
//! assert_eq!((santa.pos, santa.is_stunned), (Some(Pos::new(0, 3)), true));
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
//! use rudolph_rebellion::{Game, Games, Puzzle};
//!
//! let game = "5 1 1 2 1\n1 1\n1 1 2\n";
//! let batch = format!("2\n{game}{game}");
//! let games = Games::<Game>::new(batch.as_bytes(), "input.txt")?;
//! assert_eq!(games.batch_size(), Some(2));
//! for game in games {
//!     assert_eq!(game?.solve().scores, [3]);
//! }
//! # Ok::<(), rudolph_rebellion::InputError>(())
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
pub use input::{Game, Powers};
pub use model::Model;
pub use state::{Answer, Santa};
