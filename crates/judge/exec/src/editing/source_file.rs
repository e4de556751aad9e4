//! A source that lies on the user's disk.

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use gridsim_runner::Error;

use super::encoding::{NOT_UTF8, as_text, is_utf16};
use super::lexer::Lexed;
use crate::limits::MIB;
use crate::source::{Language, Source};
use crate::words;

/// More than a contest takes.
const MOST_BYTES: u64 = MIB;

#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    pub(crate) source: Source,
    pub(crate) absolute_path: PathBuf,
}

impl SourceFile {
    pub(crate) fn read(path: &Path, language: &'static Language) -> Result<Self, Error> {
        let unreadable = |error| Error::Unable(words::unreadable(path, &error));
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|it| it.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(unreadable)? as u64 > MOST_BYTES {
            return Err(Error::Unable(words::source_too_large(path, MOST_BYTES / MIB)));
        }
        let source = Source::new(path, language, &bytes);
        Ok(Self { source, absolute_path: path::absolute(path).map_err(unreadable)? })
    }

    /// The path as the user gave it.
    pub(crate) fn name(&self) -> String {
        self.source.path.display().to_string()
    }

    /// Where the user keeps the modules and headers that go with it.
    pub(crate) fn folder(&self) -> &Path {
        self.absolute_path.parent().unwrap_or(&self.absolute_path)
    }

    pub(crate) fn lexed(&self) -> Lexed {
        Lexed::new(&self.source.bytes, self.source.language.syntax)
    }

    /// Nothing can be found in such a source, and few compilers read it.
    pub(crate) fn refuse_utf16(&self) -> Result<(), Error> {
        if is_utf16(&self.source.bytes) {
            return Err(Error::Unable(words::source_in_utf16(&self.name())));
        }
        Ok(())
    }

    /// It is an error if anything but its comments is not UTF-8.
    pub(crate) fn require_utf8_code(&self) -> Result<(), Error> {
        self.refuse_utf16()?;
        let bytes = &self.source.bytes;
        let text = as_text(bytes);
        let places = text.match_indices(NOT_UTF8).map(|(at, _)| at);
        match self.source.first_line_of_code(&text, places.filter(|&at| !bytes[at].is_ascii())) {
            Some(line) => Err(Error::Unable(words::not_utf8(&self.name(), line))),
            None => Ok(()),
        }
    }
}
