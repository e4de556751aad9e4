//! Just enough lexing to tell code from comments and strings.

use std::ops::Range;

use super::encoding::as_text;
use crate::pattern::regex;
use crate::source::Syntax;

/// A source with its comments and strings set apart.
pub(crate) struct Lexed {
    /// The whole source, byte for byte.
    pub(crate) text: String,
    /// The text with comments and strings turned to spaces, byte for byte.
    pub(crate) code: String,
    pub(crate) literals: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub(crate) struct Literal {
    /// Where it begins, after its quote.
    pub(crate) start: usize,
    /// What it means, with escapes undone.
    pub(crate) value: String,
}

impl Lexed {
    pub(crate) fn new(bytes: &[u8], syntax: Syntax) -> Self {
        let text = as_text(bytes);
        let mut lexed = Self { text: text.clone(), code: text.clone(), literals: Vec::new() };
        for found in regex(syntax.comments_and_strings).captures_iter(&text) {
            let mut groups = found.iter();
            if let Some(whole) = groups.next().flatten() {
                lexed.blank(whole.range());
            }
            // After `raw`, the one group that matched is the inside of a string.
            if let Some(inside) = groups.skip(1).flatten().next() {
                let value = match found.name("raw") {
                    Some(_) => inside.as_str().to_owned(),
                    None => unescape(inside.as_str()),
                };
                lexed.literals.push(Literal { start: inside.start(), value });
            }
        }
        lexed
    }

    /// The line, counted from 1, that holds this byte.
    pub(crate) fn line_at(&self, offset: usize) -> u32 {
        self.text[..offset].matches('\n').count() as u32 + 1
    }

    /// Each line's code, and its text.
    pub(crate) fn lines(&self) -> Vec<(&str, &str)> {
        let mut start = 0;
        let line = |text: &'_ str| {
            let span = start..start + text.len();
            start = span.end + 1;
            (&self.code[span.clone()], &self.text[span])
        };
        self.text.split('\n').map(line).collect()
    }

    fn blank(&mut self, span: Range<usize>) {
        self.code.replace_range(span.clone(), &" ".repeat(span.len()));
    }
}

/// Undoes the common escapes. As in Python, an unknown one keeps its backslash.
fn unescape(text: &str) -> String {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        if c != '\\' {
            value.push(c);
            continue;
        }
        match chars.next() {
            Some('n') => value.push('\n'),
            Some('r') => value.push('\r'),
            Some('t') => value.push('\t'),
            Some(quoted @ ('\\' | '"' | '\'')) => value.push(quoted),
            other => value.extend(['\\'].into_iter().chain(other)),
        }
    }
    value
}
