//! What a gridsim problem must offer, and what all problems share.
//!
//! - To **use** a problem, you need [`Puzzle`] and [`Simulation`], and [`Games`] to read a batch.
//!   Each problem's crate re-exports them.
//! - To **add** a problem, implement [`Puzzle`] with a [`Reader`] and a [`BatchSolver`], and call
//!   [`main`] from its binary.
//!
//! # Features
//!
//! `judge`, off by default, adds the modules `story` and `judging`: what a problem offers so that
//! its games can be replayed, and programs judged on it.

mod batch;
mod decimal;
mod game_error;
mod input;
#[cfg(feature = "judge")]
pub mod judging;
pub mod lanes;
mod name;
mod printable;
mod puzzle;
mod rulebook;
mod standalone;
#[cfg(feature = "judge")]
pub mod story;
mod taken;
mod text;
mod words;

pub use batch::{SolveError, solve_all};
pub use decimal::write_decimal;
pub use game_error::{GameError, Quantity};
pub use input::{Games, Input, InputError, Reader, parse, read_text};
pub use name::name_key;
pub use printable::printable;
pub use puzzle::{BatchSolver, Puzzle, Simulation};
pub use rulebook::Rulebook;
pub use standalone::main;
pub use taken::{Taken, TakenRoom};
pub use text::{Lang, Text};
