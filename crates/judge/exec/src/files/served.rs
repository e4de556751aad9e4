//! The files that are put in a program's working folder before each run.
//!
//! A command's paths cannot be turned as it runs, and any program may ask whether a file exists. So
//! the game is also put at each path that can be read off the source. Finding too much is harmless:
//! a game that nobody reads changes nothing.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use gridsim_runner::Error;

use super::calls::{self, Openers};
use crate::editing::{Lexed, NOT_UTF8, SourceFile};
use crate::pattern::regex;
use crate::source::Syntax;
use crate::words;

/// How many variables deep a path is followed.
const DEPTH: usize = 3;

/// All by their paths in the working folder.
#[derive(Debug, Default)]
pub(crate) struct Files {
    /// Each holds the game.
    pub(crate) inputs: BTreeSet<PathBuf>,
    /// Each needs its folder.
    pub(crate) outputs: BTreeSet<PathBuf>,
    /// Programs that a shell script names, each with its original.
    pub(crate) links: Vec<(PathBuf, PathBuf)>,
}

impl Files {
    pub(crate) fn serve(&mut self, path: &Path) {
        self.inputs.insert(path.strip_prefix(".").unwrap_or(path).to_owned());
    }

    /// Unless the source's paths are `redirected`, one that it writes outside is an error.
    pub(crate) fn add(
        &mut self,
        file: &SourceFile,
        openers: Openers,
        redirected: bool,
    ) -> Result<(), Error> {
        let lexed = file.lexed();
        let syntax = file.source.language.syntax;
        let writing_mode = regex(r#"^(?:mode\s*=\s*)?["'][wax]"#);
        let elsewhere = regex(r"__file__|argv\[0\]|sys\.path\[0\]|\bhome\(");
        for call in calls::find(&lexed, openers) {
            let mut finder =
                StringFinder { syntax, lexed: &lexed, seen: Vec::new(), strings: Vec::new() };
            finder.follow(call.path.clone(), DEPTH);
            let writes = writing_mode.is_match(&call.mode);
            let is_elsewhere =
                finder.seen.iter().any(|it| elsewhere.is_match(&lexed.code[it.clone()]));
            let (outside, inside): (Vec<_>, Vec<_>) =
                paths(&finder.strings).into_iter().partition(|path| leads_outside(path));
            if writes
                && !redirected
                && (is_elsewhere || outside.iter().any(|it| !it.starts_with("/dev/")))
            {
                let line = lexed.line_at(call.path.start);
                let listing = file.source.listing();
                return Err(Error::Unable(words::output_outside(
                    &file.name(),
                    line,
                    listing.line(line),
                )));
            }
            if is_misnamed(&finder.strings, &lexed.code, writes, redirected) {
                file.require_utf8_code()?;
            }
            let inside = inside.iter().map(|path| PathBuf::from(path.trim_start_matches("./")));
            if writes { &mut self.outputs } else { &mut self.inputs }.extend(inside);
        }
        // A program that reads back what it wrote must not find the game there.
        self.inputs.retain(|path| !self.outputs.contains(path));
        Ok(())
    }
}

/// Whether a path is made of `strings` that are not UTF-8, and the program may go wrong for that.
fn is_misnamed(strings: &[String], code: &str, writes: bool, redirected: bool) -> bool {
    if writes {
        // There a file's name must be UTF-8. The folders before it are left out as it is opened.
        let mut names = strings.iter().filter_map(|it| it.rsplit(['/', '\\']).next());
        return cfg!(target_os = "macos") && names.any(|name| name.contains(NOT_UTF8));
    }
    // We cannot put the game at such a path. That shows only where the path is used as it is spelt.
    let asks_for_files =
        || regex(r"\b_?(?:exists|isfile|is_file|is_regular_file|access|stat)\s*\(").is_match(code);
    strings.iter().any(|it| it.contains(NOT_UTF8)) && (!redirected || asks_for_files())
}

/// Each string with an extension is a file, in the folders before it.
fn paths(strings: &[String]) -> Vec<String> {
    let extension = regex(r"\.\w+$");
    let mut folders = String::new();
    let mut paths = Vec::new();
    for string in strings.iter().filter(|string| !string.is_empty()) {
        let is_joined = folders.is_empty()
            || folders.ends_with(['/', '\\'])
            || string.starts_with(['/', '\\', '.']);
        let path = format!("{folders}{}{string}", if is_joined { "" } else { "/" });
        if extension.is_match(string) {
            paths.push(path);
        } else {
            folders = path;
        }
    }
    if paths.is_empty() && !folders.is_empty() { vec![folders] } else { paths }
}

/// Whether a path is absolute or climbs, by the rules of either Unix or Windows.
pub(crate) fn leads_outside(path: &str) -> bool {
    path.starts_with(['/', '\\', '~'])
        || path.as_bytes().get(1) == Some(&b':')
        || path.split(['/', '\\']).any(|part| part == "..")
}

/// Gathers the strings in an expression, and in what its variables were set to.
struct StringFinder<'a> {
    syntax: Syntax,
    lexed: &'a Lexed,
    seen: Vec<Range<usize>>,
    strings: Vec<String>,
}

impl StringFinder<'_> {
    fn follow(&mut self, span: Range<usize>, depth: usize) {
        if self.seen.contains(&span) {
            return;
        }
        self.seen.push(span.clone());
        let lexed = self.lexed;
        let mut literals = lexed.literals.iter().filter(|it| span.contains(&it.start)).peekable();
        for name in regex(r"[A-Za-z_]\w*").find_iter(&lexed.code[span.clone()]) {
            while let Some(literal) = literals.next_if(|it| it.start < span.start + name.start()) {
                self.strings.push(literal.value.clone());
            }
            if depth > 0 {
                self.follow_name(name.as_str(), depth - 1);
            }
        }
        self.strings.extend(literals.map(|literal| literal.value.clone()));
    }

    fn follow_name(&mut self, name: &str, depth: usize) {
        // Streams are set from files, but are no part of a path.
        if ["stdin", "stdout", "in", "out"].contains(&name) {
            return;
        }
        let code = &self.lexed.code;
        let setting =
            regex(&format!(r"(#\s*define\s+{name}\b)|\b{name}\s*(?:\[\w*\]|:[^=;\n]*)?\s*="));
        for found in setting.captures_iter(code) {
            let start = found.get(0).map_or(0, |whole| whole.end());
            let one_line = self.syntax.has_line_statements || found.get(1).is_some();
            let stops: &[u8] = if one_line { b";,\n" } else { b";," };
            if !code[start..].starts_with('=') {
                self.follow(start..self.lexed.expression_end(start, stops), depth);
            }
        }
    }
}
