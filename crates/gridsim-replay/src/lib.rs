//! Shows a game turn by turn: as text, as JSON lines or as one self-contained web page.
//!
//! This crate knows no problem and simulates nothing. It draws what a [`Replayable`] game tells.
//!
//! ```
//! use gridsim_replay::{Format, Options, Replay};
//!
//! let game: rudolph_rebellion::Game = "5 1 1 2 1\n1 1\n1 1 2".parse()?;
//! let mut options = Options::default();
//! options.format = Format::Json;
//! options.turns = "1..".parse()?;
//!
//! let mut json = Vec::new();
//! Replay::new(&game, options)?.write(&mut json)?;
//! assert!(String::from_utf8(json)?.contains("Rudolph hits santa 1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cast;
mod error;
mod file;
mod html;
mod json;
mod options;
mod recording;
#[doc(hidden)]
pub mod report_page;
mod text;
mod turns;
mod words;

use std::io::{self, BufWriter, Write};
use std::path::Path;

use grid_core::Pos;
use gridsim_puzzle::Lang;
use gridsim_puzzle::story::Actor;
pub use gridsim_puzzle::story::Replayable;

pub use error::ReplayError;
pub use options::{Format, Options};
use recording::Recording;
pub use turns::Turns;

const BUFFER_BYTES: usize = 1 << 16;

/// A replay that is ready to be written. Whatever could refuse it is behind it, so a file need not
/// be created until one exists.
#[derive(Debug)]
pub struct Replay {
    recording: Recording,
    options: Options,
}

impl Replay {
    /// Plays the turns that `options` asks for, unless they are too many or the game ends sooner.
    pub fn new<G: Replayable>(game: &G, options: Options) -> Result<Self, ReplayError> {
        Ok(Self { recording: Recording::new(game, options.turns)?, options })
    }

    /// Writes it, buffered and flushed. Text has ANSI styles, which `anstream` can strip.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
        match self.options.format {
            Format::Text => text::write(&self.recording, &self.options, &mut out)?,
            Format::Json => json::write(&self.recording, self.options.lang, &mut out)?,
            Format::Html => html::Page::of(&self.recording, &self.options).write(&mut out)?,
        }
        out.flush()
    }

    /// Writes it to a file, without styles. If that fails, an older file stays as it was.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        file::replace(path, |file| {
            // Stripping cuts the text at every style, so the pieces are gathered again after it.
            let file: Box<dyn Write> =
                Box::new(BufWriter::with_capacity(BUFFER_BYTES, file.try_clone()?));
            self.write(anstream::StripStream::new(file))
        })
    }
}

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

/// As [`turn_picture`], with a third board: that of a program, which has these `actors` after
/// `turn`. The cells in which it is wrong are bracketed. Turn 0 stands for the start.
pub fn comparison_picture<G: Replayable>(
    game: &G,
    turn: u32,
    actors: &[Actor],
    wrong_cells: &[Pos],
    rule: Option<&str>,
    lang: Lang,
) -> Result<String, ReplayError> {
    let recording = Recording::new(game, Turns::only(turn.max(1)))?;
    Ok(text::comparison(&recording, text::ProgramBoard { turn, actors, wrong_cells }, rule, lang))
}
