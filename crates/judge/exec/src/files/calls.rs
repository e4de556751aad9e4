//! Finds the calls in a source that open a file, and turns their paths to the temporary folder.
//!
//! A path is wrapped where it is used, in a function of the language's `runtime/`. So the program
//! still works it out as it would alone, and a line that never runs changes nothing.

use std::ops::Range;

use crate::editing::{Edits, Lexed, SourceFile};
use crate::pattern::regex;

#[derive(Debug)]
pub(super) struct Call {
    /// The argument that may be a path.
    pub(super) path: Range<usize>,
    /// The mode, as code: `"r"`, `"w"`, or the call's own argument.
    pub(super) mode: String,
    /// The function to wrap the path in, if there is one for this call.
    wrapper: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    Reads,
    Writes,
    /// As in `fopen`, the argument after the path says.
    Next,
    /// It writes if its statement has one of [`WRITING_FLAGS`].
    ByFlags,
}

const WRITING_FLAGS: &str =
    r"::(?:out|app|trunc)\b|O_(?:WRONLY|CREAT|TRUNC)|\.(?:write|append|create)\(true";

/// A kind of call that opens a file.
pub(crate) struct Opener {
    /// A pattern for what comes before the bracket.
    pub(crate) before: String,
    /// The place of the path among the arguments.
    pub(crate) place: usize,
    pub(crate) mode: Mode,
    pub(crate) wrapper: Option<&'static str>,
}

impl Opener {
    /// One whose first argument is the path.
    pub(crate) fn new(before: &str, mode: Mode, wrapper: Option<&'static str>) -> Self {
        Self { before: before.to_owned(), place: 0, mode, wrapper }
    }
}

/// A language's openers, for a source with this code.
pub(crate) type Openers = fn(&str) -> Vec<Opener>;

pub(super) fn find(lexed: &Lexed, openers: Openers) -> Vec<Call> {
    let Lexed { text, code, .. } = lexed;
    let writing_flags = regex(WRITING_FLAGS);
    let mut calls: Vec<Call> = Vec::new();
    for Opener { before, place, mode, wrapper } in openers(code) {
        for found in regex(&format!(r"(?:{before})\s*[({{]")).find_iter(code) {
            let arguments = lexed.arguments(found.end());
            let Some(path) = arguments.get(place).cloned() else { continue };
            let is_no_path = ["", "System.in", "System.out"].contains(&text[path.clone()].trim());
            if is_no_path || calls.iter().any(|call| call.path == path) {
                continue;
            }
            let start = code[..found.start()].rfind([';', '{']).unwrap_or(0);
            let statement = &code[start..arguments.last().map_or(path.end, |last| last.end)];
            let mode = match (mode, arguments.get(place + 1)) {
                (Mode::Next, Some(next)) => text[next.clone()].trim().replace(['\r', '\n'], " "),
                (Mode::Writes, _) => "\"w\"".to_owned(),
                (Mode::ByFlags, _) if writing_flags.is_match(statement) => "\"w\"".to_owned(),
                _ => "\"r\"".to_owned(),
            };
            calls.push(Call { path, mode, wrapper });
        }
    }
    calls
}

/// The source with each path wrapped, line for line; `None` if it opens no file.
pub(crate) fn redirected(file: &SourceFile, openers: Openers) -> Option<Vec<u8>> {
    let mut edits = Edits::default();
    for call in find(&file.lexed(), openers) {
        if let Some(wrapper) = call.wrapper {
            edits.insert(call.path.start, format!("{wrapper}("));
            edits.insert(call.path.end, format!(", {})", call.mode));
        }
    }
    (!edits.is_empty()).then(|| edits.apply(&file.source.bytes))
}
