//! A game that has been played, and is to be written in some format.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use gridsim_puzzle::story::Replayable;

use crate::error::ReplayError;
use crate::options::{Format, Options};
use crate::recording::Recording;
use crate::{file, html, json, text};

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
