//! A file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek};
use std::path::{Path, PathBuf};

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
    /// Where a plain file can be read again.
    file: Option<PathBuf>,
    /// Of anything else, all that has been read, until that is more than [`KEPT_BYTES`].
    kept: Option<io::Cursor<Vec<u8>>>,
}

impl Input {
    /// Opens `path`. No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self, InputError> {
        let Some(path) = path.filter(|&path| path != "-") else {
            // Where there is no such path, a file is read as a pipe is, which does no harm.
            let path = Path::new("/dev/stdin");
            let is_terminal = io::stdin().is_terminal();
            return Ok(Self { is_terminal, ..Self::new("<stdin>".to_owned(), io::stdin(), path) });
        };
        let name = printable(&path.to_string_lossy());
        match File::open(path) {
            Ok(file) => Ok(Self::new(name, file, path)),
            Err(error) => Err(InputError::new(&name, words::cannot_read(&error), None)),
        }
    }

    fn new(name: String, stream: impl Read + Send + 'static, path: &Path) -> Self {
        let is_file = path.is_file();
        let (stream, feed): (Box<dyn Read + Send>, _) = if is_file {
            (Box::new(stream), None)
        } else {
            let feed = Feed::new(stream);
            (Box::new(feed.clone()), Some(feed))
        };
        let (file, kept) = (is_file.then(|| path.to_owned()), (!is_file).then(io::Cursor::default));
        Self { name, is_terminal: false, stream, feed, file, kept }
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
        if let Some(path) = &self.file {
            // Some systems open standard input at the place that it has been read to.
            return File::open(path).is_ok_and(|mut it| it.rewind().is_ok() && is_valid::<G>(it));
        }
        let Some(kept) = &mut self.kept else { return false };
        kept.set_position(0);
        if self.is_terminal {
            self.stream = Box::new(io::empty());
        }
        is_valid::<G>(self)
    }
}

fn is_valid<G: Puzzle>(stream: impl Read + Send) -> bool {
    let games = Games::<G>::new(stream.take(KEPT_BYTES as u64), "");
    games.is_ok_and(|mut games| games.all(|game| game.is_ok()))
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
