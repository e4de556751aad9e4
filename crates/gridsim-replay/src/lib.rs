//! Shows a game turn by turn: as text, as JSON lines or as one self-contained web page.
//!
//! This crate knows no problem and simulates nothing. It draws what a [`Replayable`] game tells.
//!
//! ```
//! use gridsim_replay::{Format, Options, Replay};
//!
//! let game: rudolph_rebellion::Game = "5 1 1 2 1\n1 1\n1 1 2".parse()?;
//! let options = Options { format: Format::Json, turns: "1..".parse()?, ..Options::default() };
//!
//! let mut json = Vec::new();
//! Replay::new(&game, options)?.write(&mut json)?;
//! assert!(String::from_utf8(json)?.contains("Rudolph hits santa 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cast;
mod destination;
mod error;
mod file;
mod html;
mod json;
mod options;
mod program_board;
mod recording;
mod replay;
pub mod report_page;
mod text;
mod turns;
mod words;

use gridsim_puzzle::Lang;
pub use gridsim_puzzle::story::Replayable;

pub use destination::{Destination, WriteError};
pub use error::ReplayError;
pub use html::remake_page;
pub use options::{Format, Options};
pub use program_board::ProgramBoard;
use recording::Recording;
pub use replay::Replay;
pub use turns::Turns;

/// One turn of a game, 80 columns wide and small enough for a report: the board before and after,
/// a legend, and the turn's events. It has ANSI styles, and ends with a newline.
///
/// Turns count from 1. The events of `rule` are marked, and are the last to be left out. If a crop
/// leaves out the actor that the game revolves round, a line says where it is.
pub fn turn_picture<G: Replayable>(
    game: &G,
    turn: u32,
    rule: Option<&str>,
    lang: Lang,
) -> Result<String, ReplayError> {
    let recording = Recording::new(game, Turns::only(turn.max(1)))?;
    Ok(text::picture(&recording, rule, lang))
}

/// As [`turn_picture`], with a third board: the one that a program has after `turn`.
/// The cells in which it is wrong are bracketed. Turn 0 stands for the start.
pub fn comparison_picture<G: Replayable>(
    game: &G,
    turn: u32,
    program_board: &ProgramBoard,
    rule: Option<&str>,
    lang: Lang,
) -> Result<String, ReplayError> {
    let recording = Recording::new(game, Turns::only(turn.max(1)))?;
    Ok(text::comparison(&recording, turn, program_board, rule, lang))
}
