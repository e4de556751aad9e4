//! A source file as UTF-8 text, whatever the editor saved.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::language::Language;
use super::{decode, regex, words};
use crate::Error;

#[derive(Clone, Debug)]
pub(super) struct Source {
    /// The path as the user gave it.
    pub(super) name: String,
    /// The absolute path.
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: String,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |error| Error::Unable(words::unreadable(path, &error));
        fs::metadata(path).map_err(unreadable)?;
        let language =
            Language::of(path).ok_or_else(|| Error::Unable(words::unknown_language(path)))?;
        let mut text = decode(&fs::read(path).map_err(unreadable)?).into_owned();
        // Compilers take a lone carriage return for a line's end, and our own reading must agree.
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        if language == Language::Python {
            // The text is UTF-8 now, whatever its first two lines declare.
            let declaration = regex(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
            text = declaration.replace(&text, "${1}utf-8").into_owned();
        }
        let name = path.display().to_string();
        Ok(Self { name, path: path::absolute(path).map_err(unreadable)?, language, text })
    }

    /// Where the user keeps the modules and headers that go with it.
    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(super) fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The line, counted from 1, that holds this byte.
    pub(super) fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    pub(super) fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.saturating_sub(1)).unwrap_or_default().trim()
    }
}
