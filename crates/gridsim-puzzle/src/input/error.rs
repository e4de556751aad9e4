//! An error that shows its line.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::{Lang, Text, words};

/// Input that is not a game: what was expected, and where. `Display` is the English report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    message: Text,
    place: Option<Place>,
}

/// A stretch of one line, with as much of the line around it as fits a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) before: String,
    pub(super) culprit: String,
    pub(super) after: String,
}

impl InputError {
    pub(super) fn new(file: &str, message: Text, place: Option<Place>) -> Self {
        Self(Box::new(Details { file: file.to_owned(), message, place }))
    }

    pub(super) fn in_game(mut self, number: u32) -> Self {
        self.0.message = words::in_game(number, &self.0.message);
        self
    }

    /// The line and the column, both counted from 1, if the fault is at one place.
    pub fn location(&self) -> Option<(u64, u64)> {
        self.0.place.as_ref().map(|place| (place.line, place.column))
    }

    /// The message, then the file, line and column, then the line with the fault underlined.
    pub fn report(&self, lang: Lang) -> String {
        let Details { file, message, place } = &*self.0;
        let message = message.get(lang);
        let Some(Place { line, column, before, culprit, after }) = place else {
            return format!("{file}: {message}");
        };
        let gutter = " ".repeat(line.to_string().len());
        let underline = " ".repeat(before.width()) + &"^".repeat(culprit.width().max(1));
        format!(
            "{message}\n{gutter}--> {file}:{line}:{column}\n\
             {line} | {before}{culprit}{after}\n{gutter} | {underline}"
        )
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Lang::En))
    }
}

impl std::error::Error for InputError {}
