//! The words and signs of a source with braces, less comments, strings and the preprocessor's lines.

use std::ops::Range;

use crate::editing::Lexed;
use crate::lang::braces;
use crate::pattern::regex;

const DIRECTIVE: &str = r"(?m)^[ \t]*#(?:.*\\\r?\n)*.*";
const TOKEN: &str = r"(?:\w|\$|[^\x00-\x7f])+|->|::|&&|\+\+|--|[-+*/%&|^!=]=|\S";

struct Token {
    span: Range<usize>,
    line: u32,
}

/// A token is known by its place. Past the last one, all are empty.
pub(crate) struct Tokens {
    code: String,
    tokens: Vec<Token>,
    /// Macros that stand for the head of a loop, such as `FOR(i, n)`.
    pub(crate) loop_macros: Vec<String>,
    pub(crate) is_c_family: bool,
}

impl Tokens {
    pub(crate) fn new(bytes: &[u8], is_c_family: bool) -> Self {
        let Lexed { text, code, .. } = Lexed::new(bytes, braces::SYNTAX);
        let loop_macro = regex(r"#\s*define\s+(\w+)\([^)]*\)\s*(?:for|while)\s*\(.*\)\s*$");
        let mut loop_macros = Vec::new();
        let mut tokens = Vec::new();
        let mut line = 1;
        let mut counted = 0;
        for found in regex(&format!("{DIRECTIVE}|{TOKEN}")).find_iter(&code) {
            line += text[counted..found.start()].matches('\n').count() as u32;
            counted = found.start();
            if found.as_str().trim_start().starts_with('#') {
                loop_macros.extend(loop_macro.captures(found.as_str()).map(|it| it[1].to_owned()));
            } else {
                tokens.push(Token { span: found.range(), line });
            }
        }
        Self { code, tokens, loop_macros, is_c_family }
    }

    pub(crate) fn len(&self) -> usize {
        self.tokens.len()
    }

    pub(crate) fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &self.code[token.span.clone()])
    }

    pub(crate) fn before(&self, at: usize) -> &str {
        at.checked_sub(1).map_or("", |at| self.text(at))
    }

    pub(crate) fn texts(&self, range: Range<usize>) -> impl Iterator<Item = &str> + Clone {
        range.map(|at| self.text(at))
    }

    pub(crate) fn line(&self, at: usize) -> u32 {
        self.tokens.get(at).map_or(0, |token| token.line)
    }

    /// Its bytes in the source.
    pub(crate) fn span(&self, at: usize) -> Range<usize> {
        self.tokens.get(at).map_or(self.code.len()..self.code.len(), |token| token.span.clone())
    }

    pub(crate) fn is_name(&self, at: usize) -> bool {
        let starts_a_name = |it: char| it.is_alphabetic() || "_$".contains(it) || !it.is_ascii();
        self.text(at).starts_with(starts_a_name)
    }

    /// The place after the token at `at` or, if that opens a bracket, after all that it holds.
    pub(crate) fn skip(&self, at: usize) -> usize {
        let mut depth = 0_usize;
        for next in at..self.len() {
            match self.text(next) {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 {
                return next + 1;
            }
        }
        self.len().max(at + 1)
    }

    /// The first of `stops` outside all brackets, or the end of the bracket that `at` is in.
    pub(crate) fn find(&self, mut at: usize, stops: &[&str]) -> usize {
        while !stops.contains(&self.text(at)) && !["", ")", "]", "}"].contains(&self.text(at)) {
            at = self.skip(at);
        }
        at
    }

    /// The place after the type arguments that open at `at`, unless that `<` is an operator.
    pub(crate) fn skip_type_arguments(&self, at: usize) -> Option<usize> {
        let mut depth = 0_usize;
        let mut next = at;
        loop {
            match self.text(next) {
                "<" if self.is_name(next.checked_sub(1)?) => depth += 1,
                ">" if depth == 1 => return Some(next + 1),
                ">" => depth = depth.checked_sub(1)?,
                "" | ";" | "<" | "=" | "&&" | "|" | "{" | "}" | ")" | "]" => return None,
                _ => {}
            }
            next = self.skip(next);
        }
    }
}
