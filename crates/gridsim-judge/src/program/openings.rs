//! Finds the files that a source opens: each call that opens one, and the strings that reach it.
//!
//! Finding too much is harmless, since a game put where nobody reads it changes nothing.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::language::Language;
use super::lexer::{Lexed, Literal};
use super::regex;
use super::source::Source;

/// One path that one call may open.
#[derive(Debug)]
pub(super) struct Opening {
    /// The line of the call.
    pub(super) line: usize,
    pub(super) writes: bool,
    /// The strings that make the path, in order; none if it is all computed.
    pub(super) parts: Vec<Literal>,
    pub(super) base: Base,
}

/// What the strings of a path are joined on to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Base {
    Nothing,
    WorkingFolder,
    ScriptFolder,
    /// The home folder, or one above the script's.
    Elsewhere,
}

static CALL: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r"\b(?:f?open|freopen|fopen_s|freopen_s|[io]?fstream(?:\s+\w+)?|chdir|(?:read|write)_text",
        r"|File(?:InputStream|OutputStream|Reader|Writer)?|Print(?:Stream|Writer)|Paths\.get",
        r"|Path\.of|getResourceAsStream|File::create|read_to_string|fs::read|fs::write)\s*[({]",
    ))
});
static WRITER: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"ofstream|OutputStream|Writer\b|PrintStream|::create|::write|write_text|::out\b|::app\b")
});
static STANDARD_INPUT: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\(\s*0\s*(?:,|$)|stdin|FileDescriptor|read_to_string\(&mut"));
static MODE: LazyLock<Regex> = LazyLock::new(|| regex(r"^[rwax][bt+]{0,2}$"));
static NOT_A_PATH: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?i)^(?:|utf-?\d+(?:-sig)?|(?:cp|ms)949|euc-?kr|ascii|ignore|user\.dir|\s+)$")
});
static NAME: LazyLock<Regex> = LazyLock::new(|| regex(r"[A-Za-z_]\w*"));
static EXTENSION: LazyLock<Regex> = LazyLock::new(|| regex(r"\.\w+$"));
static BASES: LazyLock<[(Regex, Base); 3]> = LazyLock::new(|| {
    [
        (regex(r"\.parent\.parent|dirname\([\w.]*dirname|\bhome\(|user\.home"), Base::Elsewhere),
        (regex(r"__file__|sys\.path\[0\]|argv\[0\]"), Base::ScriptFolder),
        (regex(r"cwd\(|current_dir|user\.dir|getResource"), Base::WorkingFolder),
    ]
});

/// How many variables deep a path is followed.
const DEPTH: usize = 3;

pub(super) fn find(source: &Source, lexed: &Lexed) -> Vec<Opening> {
    let mut openings = Vec::new();
    for call in CALL.find_iter(&lexed.code) {
        let line_start = source.text[..call.start()].rfind('\n').map_or(0, |at| at + 1);
        let before = &lexed.code[line_start..call.start()];
        let arguments = call.end()..expression_end(&lexed.code, call.end(), &[]);
        let mut trace = Trace { source, lexed, seen: Vec::new(), literals: Vec::new() };
        if source.language == Language::Python && before.ends_with('.') {
            // `Path("input.txt").open()` names its path before the call.
            let start = line_start + before.rfind('=').map_or(0, |at| at + 1);
            trace.follow(start..call.start(), DEPTH);
        }
        trace.follow(arguments.clone(), DEPTH);

        let base = trace.base();
        let (modes, mut strings): (Vec<_>, Vec<_>) =
            trace.literals.into_iter().partition(|literal| MODE.is_match(&literal.value));
        strings.retain(|literal| !NOT_A_PATH.is_match(&literal.value));
        if strings.is_empty() && STANDARD_INPUT.is_match(&lexed.code[call.start()..arguments.end]) {
            continue;
        }
        let statement = before.rfind([';', '{']).map_or(line_start, |at| line_start + at);
        let writes = modes.iter().any(|mode| !mode.value.starts_with('r'))
            || WRITER.is_match(&lexed.code[statement..arguments.end])
            || opens_an_ofstream(before, &lexed.code);
        let line = source.line_at(call.start());
        openings.extend(paths(strings).into_iter().map(|parts| Opening {
            line,
            writes,
            parts,
            base,
        }));
    }
    openings
}

/// Whether the code before a call is `name.`, for an `ofstream name`.
fn opens_an_ofstream(before: &str, code: &str) -> bool {
    let name = before.strip_suffix('.').and_then(|owner| NAME.find_iter(owner).last());
    name.is_some_and(|name| regex(&format!(r"ofstream\s+{}\b", name.as_str())).is_match(code))
}

/// Groups strings into paths: each that has an extension is a file, in the folders before it.
fn paths(strings: Vec<Literal>) -> Vec<Vec<Literal>> {
    let (mut folders, mut paths) = (Vec::new(), Vec::new());
    for string in strings {
        if EXTENSION.is_match(&string.value) {
            paths.push([folders.as_slice(), &[string]].concat());
        } else {
            folders.push(string);
        }
    }
    if paths.is_empty() { vec![folders] } else { paths }
}

/// Where the expression at `start` ends: at a bracket it did not open, or at one of `stops`.
fn expression_end(code: &str, start: usize, stops: &[u8]) -> usize {
    let mut depth = 0_usize;
    for (at, byte) in code.bytes().enumerate().skip(start) {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 0 => return at,
            b')' | b']' | b'}' => depth -= 1,
            _ if depth == 0 && stops.contains(&byte) => return at,
            _ => {}
        }
    }
    code.len()
}

/// The strings in an expression, and in what its variables were set to.
struct Trace<'a> {
    source: &'a Source,
    lexed: &'a Lexed,
    seen: Vec<Range<usize>>,
    literals: Vec<Literal>,
}

impl Trace<'_> {
    fn follow(&mut self, span: Range<usize>, depth: usize) {
        if self.seen.contains(&span) {
            return;
        }
        self.seen.push(span.clone());
        let lexed = self.lexed;
        let inside = |literal: &&Literal| span.contains(&literal.span.start);
        let mut literals = lexed.literals.iter().filter(inside).peekable();
        for name in NAME.find_iter(&lexed.code[span.clone()]) {
            let at = span.start + name.start();
            while let Some(literal) = literals.next_if(|literal| literal.span.start < at) {
                self.take(literal, depth);
            }
            self.follow_name(name.as_str(), depth);
        }
        literals.for_each(|literal| self.take(literal, depth));
    }

    /// Keeps a string, reading `"{folder}/input.txt"` as a variable and a string.
    fn take(&mut self, literal: &Literal, depth: usize) {
        let mut literal = literal.clone();
        if let Some((name, rest)) = literal.value.strip_prefix('{').and_then(|s| s.split_once('}'))
        {
            if NAME.find(name).is_some_and(|found| found.as_str() == name) {
                self.follow_name(name, depth);
            }
            literal.value = rest.to_owned();
        }
        self.literals.push(literal);
    }

    fn follow_name(&mut self, name: &str, depth: usize) {
        // Streams are set from files, but are no part of a path.
        if depth == 0 || ["stdin", "stdout", "in", "out"].contains(&name) {
            return;
        }
        let code = &self.lexed.code;
        let setting = regex(&format!(
            r"(#\s*define\s+{name}\b)|\b{name}\s*(?:\[\w*\]|:[^=;\n]*)?\s*=|\bstring\s+{name}\("
        ));
        for found in setting.captures_iter(code) {
            let start = found.get(0).map_or(0, |whole| whole.end());
            let one_line = self.source.language == Language::Python || found.get(1).is_some();
            let stops: &[u8] = if one_line { b";,\n" } else { b";," };
            if !code[start..].starts_with('=') {
                self.follow(start..expression_end(code, start, stops), depth - 1);
            }
        }
    }

    fn base(&self) -> Base {
        let mentions = |pattern: &Regex| {
            self.seen.iter().any(|span| {
                // The span starts after the bracket, so take in the name of the call too.
                let start = self.source.text[..span.start].rfind(['\n', ';']).unwrap_or(0);
                pattern.is_match(&self.source.text[start..span.end])
            })
        };
        BASES.iter().find(|(pattern, _)| mentions(pattern)).map_or(Base::Nothing, |(_, base)| *base)
    }
}
