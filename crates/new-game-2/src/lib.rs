//! New Game 2 (새로운 게임 2): pieces carry each other over a coloured board until four stack up.
//!
//! A [`Game`] comes from text or from typed values. [`Puzzle::solve`] gives its answer. To go a
//! turn at a time, use the tuned [`Engine`] or the plain [`Model`]; both are a [`Simulation`].
//! For many games, [`Puzzle::solve_many`] uses a [`Batch`].
//!
//! ```
//! use new_game_2::grid_core::{Bounds, Dir4, Grid, Pos};
//! use new_game_2::{Color, Engine, Game, Piece, Puzzle, Simulation};
//!
//! // > > > >    On a white board, each piece steps onto the next and is
//! // . . . .    carried along, so four stack up in the first turn.
//! let pieces = (0..4).map(|col| Piece { pos: Pos::new(0, col), facing: Dir4::Right });
//! let game = Game::new(Grid::filled(Bounds::square(4), Color::White), pieces)?;
//! assert_eq!(game, game.to_string().parse()?);
//! assert_eq!(game.solve().ending_turn, Some(1));
//!
//! let mut engine = Engine::new(&game);
//! engine.step();
//! assert_eq!(engine.stack(Pos::new(0, 3)), [3, 2, 1, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Typed positions and pieces count from 0, and text counts from 1.
//!
//! # Reading a batch
//!
//! [`Games`] reads a file or any other stream, a game at a time. A first line with a single number
//! says how many follow. [`InputError::report`] tells what is wrong with one, in either [`Lang`].
//!
//! ```
//! use new_game_2::{Game, Games, Puzzle};
//!
//! let game = "2 4\n0 0\n0 0\n1 1 1\n1 2 4\n2 2 2\n2 1 3\n";
//! let batch = format!("2\n{game}{game}");
//! let games = Games::<Game>::new(batch.as_bytes(), "input.txt")?;
//! assert_eq!(games.batch_size(), Some(2));
//! for game in games {
//!     assert_eq!(game?.solve().ending_turn, Some(1));
//! }
//! # Ok::<(), new_game_2::InputError>(())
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
mod lanes;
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
pub use input::{Color, Game};
pub use lanes::Lanes;
pub use model::Model;
pub use state::{Answer, Piece};
