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

    /// The arguments of the call whose bracket ends at `start`.
    pub(crate) fn arguments(&self, mut start: usize) -> Vec<Range<usize>> {
        let mut arguments = Vec::new();
        loop {
            let end = self.expression_end(start, b",");
            arguments.push(start..end);
            if !self.code[end..].starts_with(',') {
                return arguments;
            }
            start = end + 1;
        }
    }

    /// Where the expression at `start` ends: at a bracket it did not open, or at one of `stops`.
    pub(crate) fn expression_end(&self, start: usize, stops: &[u8]) -> usize {
        let mut depth = 0_usize;
        for (at, byte) in self.code.bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth == 0 => return at,
                b')' | b']' | b'}' => depth -= 1,
                _ if depth == 0 && stops.contains(&byte) => return at,
                _ => {}
            }
        }
        self.code.len()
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
