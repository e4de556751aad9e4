//! Just enough lexing to tell code from comments and strings, in all five languages.

use std::ops::Range;

use super::language::Language;
use super::regex;

/// A source with its comments and strings set apart.
pub(super) struct Lexed {
    /// The text with comments and strings turned to spaces, byte for byte.
    pub(super) code: String,
    pub(super) literals: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub(super) struct Literal {
    /// Where it stands, between its quotes.
    pub(super) span: Range<usize>,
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
                lexed.literals.push(Literal { span: inside.range(), value });
            }
        }
        lexed
    }

    /// Drops the branches of `#if` that are known to be off in a build with `ONLINE_JUDGE`.
    pub(super) fn drop_local_branches(&mut self) {
        let directive = regex(r"(?m)^[ \t]*#[ \t]*(if|elif|else|endif)(.*)");
        let code = self.code.clone();
        // For each open `#if`: where its branch began, and whether it is on, if that is known.
        let mut open: Vec<(usize, Option<bool>)> = Vec::new();
        for found in directive.captures_iter(&code) {
            let at = found.get(0).map_or(0, |whole| whole.start());
            if &found[1] == "if" {
                open.push((at, holds(&found[2], &code)));
            } else if let Some((start, on)) = open.pop() {
                if on == Some(false) {
                    self.blank(start..at);
                }
                match &found[1] {
                    "else" => open.push((at, on.map(|on| !on))),
                    "elif" => open.push((at, None)),
                    _ => {}
                }
            }
        }
    }

    fn blank(&mut self, span: Range<usize>) {
        self.code.replace_range(span.clone(), &" ".repeat(span.len()));
    }
}

/// Whether the condition that follows `#if` holds, if it is one of the customary ones.
fn holds(condition: &str, code: &str) -> Option<bool> {
    let customary = regex(r"^(n?)(?:def)?\s*(!?)\s*(?:defined)?[\s(]*(\w+)[\s)]*$");
    let found = customary.captures(condition)?;
    let defined = match &found[3] {
        "ONLINE_JUDGE" => true,
        name @ ("0" | "LOCAL" | "DEBUG" | "_DEBUG")
            if !regex(&format!(r"#\s*define\s+{name}\b")).is_match(code) =>
        {
            false
        }
        _ => return None,
    };
    Some(defined == (found[1].is_empty() && found[2].is_empty()))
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
