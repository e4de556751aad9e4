//! The further runs that are made after a game has failed, and what they show. `collection` is what a
//! cause asks, and the other files are its steps.

pub(crate) mod analysis;
mod best_game;
pub(crate) mod collection;
pub(crate) mod example;
mod experiments;
mod mistakes;
mod size;
mod turn;
