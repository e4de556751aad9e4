//! A program's text, its language and its messages: what every way of running it needs to know.

mod encoding;
mod language;
mod messages;

use std::path::{Path, PathBuf};

use regex_lite::Regex;

pub(crate) use self::encoding::{decode, decode_messages};
pub(crate) use self::language::{Language, SANITIZED_LIMITS};
pub(crate) use self::messages::{Messages, ending_of, exit_code, written_answer};
use crate::inquiry::Listing;

pub(crate) const MIB: u64 = 1 << 20;

/// Compiles one of this crate's own patterns.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid regular expression")
}

/// A source file as UTF-8 text, whatever the editor saved.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The path as the user gave it.
    pub(crate) name: String,
    /// The absolute path.
    pub(crate) path: PathBuf,
    pub(crate) language: Language,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn new(path: &Path, language: Language, text: &str) -> Self {
        let mut text = text.to_owned();
        // Compilers take a lone carriage return for a line's end, and our own reading must agree.
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        if language == Language::Python {
            // The text is UTF-8 now, whatever its first two lines declare.
            let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        Self { name: path.display().to_string(), path: path.to_owned(), language, text }
    }

    pub(crate) fn listing(&self) -> Listing {
        Listing::new(self.file_name(), self.text.clone())
    }

    /// Where the user keeps the modules and headers that go with it.
    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(crate) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line, counted from 1, that holds this byte.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    pub(crate) fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }
}
