//! The words and signs of a source with braces, less comments, strings and the preprocessor's lines.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

use super::declaration::is_one_of;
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
    text: String,
    code: String,
    tokens: Vec<Token>,
    /// The names of its functions, and of its classes.
    functions: HashSet<String>,
    classes: HashSet<String>,
    /// Each macro, with its lines.
    pub(crate) macros: Vec<(String, RangeInclusive<u32>)>,
    /// Those that stand for the head of a loop, such as `FOR(i, n)`.
    pub(crate) loop_macros: Vec<String>,
    pub(crate) is_c_family: bool,
}

impl Tokens {
    pub(crate) fn new(bytes: &[u8], is_c_family: bool) -> Self {
        let Lexed { text, code, .. } = Lexed::new(bytes, braces::SYNTAX);
        let loop_macro = regex(r"#\s*define\s+(\w+)\([^)]*\)\s*(?:for|while)\s*\(.*\)\s*$");
        let any_macro = regex(r"#\s*define\s+(\w+)");
        let mut macros = Vec::new();
        let mut loop_macros = Vec::new();
        let mut tokens = Vec::new();
        let mut line = 1;
        let mut counted = 0;
        for found in regex(&format!("{DIRECTIVE}|{TOKEN}")).find_iter(&code) {
            line += text[counted..found.start()].matches('\n').count() as u32;
            counted = found.start();
            if found.as_str().trim_start().starts_with('#') {
                let lines = line..=line + found.as_str().matches('\n').count() as u32;
                macros
                    .extend(any_macro.captures(found.as_str()).map(|it| (it[1].to_owned(), lines)));
                loop_macros.extend(loop_macro.captures(found.as_str()).map(|it| it[1].to_owned()));
            } else {
                tokens.push(Token { span: found.range(), line });
            }
        }
        let (functions, classes) = Default::default();
        let mut new =
            Self { text, code, tokens, functions, classes, macros, loop_macros, is_c_family };
        let names = |is_wanted: &dyn Fn(usize) -> bool| {
            (0..new.len()).filter(|&at| is_wanted(at)).map(|at| new.text(at).to_owned()).collect()
        };
        let has_a_body =
            |at| new.text(at + 1) == "(" && is_one_of("{ throws const", new.text(new.skip(at + 1)));
        (new.functions, new.classes) = (names(&has_a_body), names(&|at| new.before(at) == "class"));
        new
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

    /// Whether any of these tokens is one of the `words`.
    pub(crate) fn has_any(&self, range: Range<usize>, words: &str) -> bool {
        self.texts(range).any(|it| is_one_of(words, it))
    }

    /// These tokens as they are spelt, on one line.
    pub(crate) fn source(&self, range: Range<usize>) -> String {
        let bytes = self.span(range.start).start..self.span(range.end.max(1) - 1).end;
        self.text.get(bytes).unwrap_or_default().split_whitespace().join(" ")
    }

    pub(crate) fn defines(&self, function: &str) -> bool {
        self.functions.contains(function)
    }

    pub(crate) fn is_class(&self, at: usize) -> bool {
        self.classes.contains(self.text(at))
    }

    /// Whether the operator at `at` has no operand before it.
    pub(crate) fn is_unary(&self, at: usize) -> bool {
        let before = self.before(at);
        let ends_a_value =
            before.starts_with(|it: char| it.is_alphanumeric() || "_])".contains(it));
        (!ends_a_value || is_one_of("return else", before)) && !is_one_of("++ --", before)
            || self.text(self.skip(at + 1)) == "="
    }

    /// Whether a brace opens here that has statements in it.
    pub(crate) fn holds_code(&self, at: usize) -> bool {
        self.text(at) == "{" && self.has_any(self.inside(at), ";")
    }

    /// What stands in the brackets that open at `open`.
    pub(crate) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.skip(open) - 1).max(open + 1)
    }

    /// The round bracket that `at` is straight in, if that opens after `first`.
    pub(crate) fn call_around(&self, at: usize, first: usize) -> Option<usize> {
        let open =
            (first..at).rev().find(|&it| is_one_of("( [ {", self.text(it)) && self.skip(it) > at);
        open.filter(|&open| self.text(open) == "(")
    }

    /// The place after the statement that begins at `at`, with all of its body.
    pub(crate) fn end_of_statement(&self, mut at: usize) -> usize {
        // What must follow each body that has been entered.
        let mut awaited = Vec::new();
        loop {
            let word = self.text(at);
            if is_one_of("if for while switch", word)
                || self.loop_macros.iter().any(|it| it == word)
            {
                awaited.extend((word == "if").then_some("else"));
                at = self.skip(at + 1);
            } else if is_one_of("do try", word) {
                awaited.extend((word == "do").then_some("while"));
                at += 1;
            } else {
                at = if word == "{" { self.skip(at) } else { self.find(at, &[";"]) + 1 };
                match std::iter::from_fn(|| awaited.pop()).find(|&it| it == self.text(at)) {
                    Some("else") => at += 1,
                    Some(_) => {}
                    None => return at,
                }
            }
        }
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
