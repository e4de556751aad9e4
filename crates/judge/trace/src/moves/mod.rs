//! The program's own moves in one turn, beside the right ones.
//!
//! Programs order and split their writes as they like. So each *fact*, such as one actor's row or one
//! cell of a board, is followed alone, and the first wrong move is found among those that end wrong.

mod fact;
mod focus;
mod order;
mod rows;
mod rules;
mod turn;
mod wrong_move;

pub use self::rows::Move;
pub use self::wrong_move::{Fault, Moves, Play};
