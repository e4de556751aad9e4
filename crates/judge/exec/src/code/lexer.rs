//! Just enough lexing to tell code from comments and strings, in all five languages.

use std::ops::Range;

use crate::source::{Language, regex};

/// A source with its comments and strings set apart.
pub(super) struct Lexed {
    /// The text with comments and strings turned to spaces, byte for byte.
    pub(super) code: String,
    pub(super) literals: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub(super) struct Literal {
    /// Where it begins, after its quote.
    pub(super) start: usize,
    /// What it means, with escapes undone.
    pub(super) value: String,
}

const PYTHON: &str = r#"(?s)#[^\n]*|(?:\b[fFbB]?(?<raw>[rR])[fFbB]?)?(?:"""(.*?)"""|'''(.*?)'''|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)')"#;
const BRACED: &str = r##"(?s)//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\\n])'|\b(?<raw>)(?:R"\((.*?)\)"|r#"(.*?)"#|r"([^"]*)")|"""(.*?)"""|"((?:\\.|[^"\\])*)""##;

impl Lexed {
    pub(super) fn new(text: &str, language: Language) -> Self {
        let mut lexed = Self { code: text.to_owned(), literals: Vec::new() };
        let pattern = regex(if language == Language::Python { PYTHON } else { BRACED });
        for found in pattern.captures_iter(text) {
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

    /// The arguments of the call whose bracket ends at `start`.
    pub(super) fn arguments(&self, mut start: usize) -> Vec<Range<usize>> {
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
    pub(super) fn expression_end(&self, start: usize, stops: &[u8]) -> usize {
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
