//! A file or standard input.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::feed::Feed;
use super::{Games, InputError};
use crate::{Puzzle, Text, printable, words};

/// How much is kept for a second reading: the largest contest game takes 140 kB.
const KEPT_BYTES: usize = 512 << 10;

/// A named source of games: a file, or standard input.
pub struct Input {
    name: String,
    is_terminal: bool,
    stream: Box<dyn Read + Send>,
    /// The same stream, unless it is a plain file.
    feed: Option<Feed>,
    /// All that has been read, until that is more than [`KEPT_BYTES`].
    kept: Option<io::Cursor<Vec<u8>>>,
}

impl Input {
    /// Opens `path`. No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, InputError> {
        let Some(path) = path.filter(|&path| path != "-") else {
            // Where there is no such path, a file is read as a pipe is, which does no harm.
            let is_file = fs::metadata("/dev/stdin").is_ok_and(|it| it.is_file());
            let is_terminal = io::stdin().is_terminal();
            return Ok(Self {
                is_terminal,
                ..Self::new("<stdin>".to_owned(), io::stdin(), is_file)
            });
        };
        let name = printable(&path.to_string_lossy());
        match File::open(path) {
            Ok(file) => Ok(Self::new(name, file, path.is_file())),
            Err(error) => Err(InputError::new(&name, words::cannot_read(&error), None)),
        }
    }

    fn new(name: String, stream: impl Read + Send + 'static, is_file: bool) -> Self {
        let (stream, feed): (Box<dyn Read + Send>, _) = if is_file {
            (Box::new(stream), None)
        } else {
            let feed = Feed::new(stream);
            (Box::new(feed.clone()), Some(feed))
        };
        Self { name, is_terminal: false, stream, feed, kept: Some(io::Cursor::default()) }
    }

    /// The name that errors call it by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts to read games, and tells the user on standard error what to type, if this is a
    /// terminal, and which lines were skipped.
    pub fn games<G: Puzzle>(&mut self, lang: crate::Lang) -> Result<Games<'_, G>, InputError> {
        use io::Write;
        // A note that cannot be shown is no reason to withhold the answer.
        if self.is_terminal {
            _ = writeln!(io::stderr(), "{}", words::prompt(G::NAME).get(lang));
        }
        let (name, feed, is_terminal) = (self.name.clone(), self.feed.clone(), self.is_terminal);
        let label = format!("{}: {name}", words::NOTE.get(lang));
        let tell = move |note: &Text| _ = writeln!(io::stderr(), "{label}: {}", note.get(lang));
        Games::start(self, &name, feed, is_terminal, Box::new(tell))
    }

    /// Reads again from the start, to see whether all of it is valid as `G`. It is for a hint after
    /// an error, so it answers `false` when the input is long, and never waits for a typist.
    pub fn is_valid_as<G: Puzzle>(&mut self) -> bool {
        let Some(kept) = &mut self.kept else { return false };
        kept.set_position(0);
        if self.is_terminal {
            self.stream = Box::new(io::empty());
        }
        let games = Games::<G>::new(self.take(KEPT_BYTES as u64), "");
        games.is_ok_and(|mut games| games.all(|game| game.is_ok()))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(kept) = &mut self.kept else { return self.stream.read(buffer) };
        if let again @ 1.. = kept.read(buffer)? {
            return Ok(again);
        }
        let fresh = self.stream.read(buffer)?;
        if kept.get_ref().len() + fresh > KEPT_BYTES {
            self.kept = None;
        } else {
            io::Write::write_all(kept, &buffer[..fresh])?;
        }
        Ok(fresh)
    }
}
