//! A source file.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use gridsim_runner::{BuildError, Error, Listing};

use super::language::Language;
use super::words;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A source file, as the bytes that it is.
#[derive(Clone, Debug)]
pub struct Source {
    /// As the user gave it.
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    pub(crate) bytes: Vec<u8>,
}

impl Source {
    /// The file `name`, which someone else has made into text.
    ///
    /// It is an error if that lost letters outside the comments, as the program may then go wrong
    /// through no fault of its own.
    pub fn from_text(name: &str, language: &'static Language, text: &str) -> Result<Self, Error> {
        let source = Self::new(name.as_ref(), language, text.as_bytes());
        let text = source.text();
        let lost = text.match_indices(char::REPLACEMENT_CHARACTER).map(|(at, _)| at);
        match source.first_line_of_code(&text, lost) {
            Some(line) => Err(Error::Unable(words::letters_lost(line))),
            None => Ok(source),
        }
    }

    pub(crate) fn new(path: &Path, language: &'static Language, bytes: &[u8]) -> Self {
        // `javac` refuses the mark, and no compiler needs it.
        let mut bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes).to_owned();
        // Compilers take a lone carriage return for a line's end, and our own reading must agree.
        if !bytes.contains(&b'\n') {
            bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        Self { path: path.to_owned(), language, bytes }
    }

    /// Its text, for people to read.
    pub fn listing(&self) -> Listing {
        Listing::new(self.file_name(), self.text().into_owned())
    }

    /// The verdict on it, where its compiler has refused it with this `output`.
    pub fn compile_error(&self, output: String) -> BuildError {
        BuildError::Compile { output, listing: self.listing() }
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line of the first of `places` in its `text` that is in no comment.
    pub(crate) fn first_line_of_code(
        &self,
        text: &str,
        places: impl Iterator<Item = usize>,
    ) -> Option<u32> {
        let mut places = places.peekable();
        places.peek()?;
        let comments = self.language.syntax.comments(text);
        let is_in_a_comment = |at: &usize| {
            let next = comments.partition_point(|comment| comment.end <= *at);
            comments.get(next).is_some_and(|comment| comment.contains(at))
        };
        let at = places.find(|at| !is_in_a_comment(at))?;
        Some(text[..at].matches('\n').count() as u32 + 1)
    }
}
