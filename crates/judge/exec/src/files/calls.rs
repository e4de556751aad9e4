//! Finds the calls in a source that open a file, and turns their paths to the temporary folder.
//!
//! A path is wrapped where it is used, in a function of `guests/`. So the program still works it
//! out as it would alone, and a line that never runs changes nothing.

use std::ops::Range;

use super::lexer::Lexed;
use crate::source::{Language, regex};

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
enum Mode {
    Reads,
    Writes,
    /// As in `fopen`, the argument after the path says.
    Next,
    /// It writes if its statement has one of [`WRITING_FLAGS`].
    ByFlags,
}

const WRITING_FLAGS: &str =
    r"::(?:out|app|trunc)\b|O_(?:WRONLY|CREAT|TRUNC)|\.(?:write|append|create)\(true";

/// What comes before the bracket, the place of the path among the arguments, the mode and the
/// wrapper.
type Opener = (String, usize, Mode, Option<&'static str>);

fn openers(language: Language, code: &str) -> Vec<Opener> {
    let first = |call: &str, mode, wrapper| (call.to_owned(), 0, mode, wrapper);
    match language {
        Language::C | Language::Cpp => {
            let inside = Some("gridsim_inside");
            let mut openers = vec![
                first(r"\bf(?:re)?open", Mode::Next, inside),
                (r"\bf(?:re)?open_s".to_owned(), 1, Mode::Next, inside),
                first(r"\bofstream(?:\s+\w+)?", Mode::Writes, inside),
                first(r"\bi?fstream(?:\s+\w+)?", Mode::ByFlags, inside),
            ];
            for stream in regex(r"\b([io]?)fstream\s+(\w+)").captures_iter(code) {
                let mode = if &stream[1] == "o" { Mode::Writes } else { Mode::ByFlags };
                openers.push(first(&format!(r"\b{}\.open", &stream[2]), mode, inside));
            }
            let has_posix_flags = regex(r"\bO_(?:RD|WR)").is_match(code);
            openers.extend(has_posix_flags.then(|| first(r"[^.\w]open", Mode::ByFlags, inside)));
            openers
        }
        Language::Java => {
            let inside = Some("gridsim.Inside.path");
            let new = |classes: &str| format!(r"\bnew\s+(?:java\.\w+\.)?(?:{classes})");
            vec![
                first(&new("FileInputStream|FileReader"), Mode::Reads, inside),
                first(
                    &new("FileOutputStream|FileWriter|PrintStream|PrintWriter"),
                    Mode::Writes,
                    inside,
                ),
                first(&new("RandomAccessFile"), Mode::Next, inside),
                first(&new("Scanner"), Mode::Reads, Some("gridsim.Inside.source")),
                first(
                    r"\bFiles\.(?:newBufferedReader|newInputStream|read\w+|lines)",
                    Mode::Reads,
                    inside,
                ),
                first(
                    r"\bFiles\.(?:newBufferedWriter|newOutputStream|write\w*)",
                    Mode::Writes,
                    inside,
                ),
                first(r"\bgetResourceAsStream", Mode::Reads, None),
            ]
        }
        Language::Rust => {
            let inside = Some("crate::gridsim_inside");
            vec![
                first(r"\b(?:File::open|fs::read|fs::read_to_string)", Mode::Reads, inside),
                first(r"\b(?:File::create|fs::write)", Mode::Writes, inside),
                first(r"\(true\)\s*\.open", Mode::ByFlags, inside),
            ]
        }
        // Its host sees every opening as it happens.
        Language::Python => {
            vec![first(r"\bopen", Mode::Next, None), first(r"\bPath", Mode::Reads, None)]
        }
    }
}

pub(super) fn find(text: &str, lexed: &Lexed, language: Language) -> Vec<Call> {
    let code = &lexed.code;
    let writing_flags = regex(WRITING_FLAGS);
    let mut calls: Vec<Call> = Vec::new();
    for (before, place, mode, wrapper) in openers(language, code) {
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

/// The text with each path wrapped, line for line; `None` if it opens no file.
pub(super) fn redirected(text: &str, language: Language) -> Option<String> {
    let mut insertions = Vec::new();
    for call in find(text, &Lexed::new(text, language), language) {
        if let Some(wrapper) = call.wrapper {
            insertions.push((call.path.start, format!("{wrapper}(")));
            insertions.push((call.path.end, format!(", {})", call.mode)));
        }
    }
    insertions.sort();
    let mut copy = text.to_owned();
    for (at, insertion) in insertions.iter().rev() {
        copy.insert_str(*at, insertion);
    }
    (!insertions.is_empty()).then_some(copy)
}
