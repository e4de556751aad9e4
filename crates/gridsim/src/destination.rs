//! Where a replay goes, and what it may replace.
//!
//! A game or a program can reach us through a link, a pipe, a shell's text or an `import`, so no
//! list of the input's names is ever whole. Instead a file is judged by what it is: one that may be
//! a game, an answer or a program is never written over.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use gridsim_puzzle::Input;
use gridsim_replay::{Replay, report_page};

use crate::problems::Problem;
use crate::stop::Stop;
use crate::words;

const PROGRAM_ENDINGS: [&str; 19] = [
    "py", "c", "cc", "cpp", "cxx", "c++", "h", "hpp", "java", "jar", "rs", "kt", "go", "js", "rb",
    "sh", "bat", "cmd", "ps1",
];
const HEAD_BYTES: u64 = 4096;

/// Refuses a file that a replay must not replace. Call it before long work, to fail early.
pub(crate) fn check(path: Option<&Path>, command: &[OsString]) -> Result<(), Stop> {
    let Some(path) = file_named(path) else { return Ok(()) };
    match path.canonicalize() {
        Ok(real)
            if real.is_file() && (is_game_or_program(&real) || is_named_in(command, &real)) =>
        {
            Err(words::would_overwrite(path).into())
        }
        _ => Ok(()),
    }
}

fn is_game_or_program(path: &Path) -> bool {
    let mut head = Vec::new();
    _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_numbers = head.iter().any(u8::is_ascii_digit)
        && head
            .iter()
            .all(|it| it.is_ascii_digit() || it.is_ascii_whitespace() || b"#-".contains(it));
    // A built program has zero bytes, and so has a game in UTF-16.
    PROGRAM_ENDINGS.iter().any(|it| ending == *it)
        || head.starts_with(b"#!")
        || head.contains(&0)
        || is_numbers
        || Input::open(Some(path))
            .is_ok_and(|mut it| Problem::all().any(|problem| problem.reads(&mut it)))
}

/// As a word of its own, or within one that is a shell's text or a flag.
fn is_named_in(command: &[OsString], path: &Path) -> bool {
    let is_gap = |it: char| it.is_whitespace() || "=;|&<>()'\"".contains(it);
    command.iter().map(|word| word.to_string_lossy()).any(|word| {
        let mut names = word.split(is_gap).chain([&*word]);
        names.any(|name| Path::new(name).canonicalize().is_ok_and(|named| named == path))
    })
}

/// To a file, or else to standard output.
pub(crate) fn write(replay: &Replay, path: Option<&Path>) -> Result<(), Stop> {
    deliver(path, |file| match file {
        Some(file) => replay.save(file),
        None => replay.write(anstream::stdout()),
    })
}

pub(crate) fn write_page(html: &str, path: &Path) -> Result<(), Stop> {
    deliver(Some(path), |file| match file {
        Some(file) => report_page::save(html, file),
        None => io::stdout().write_all(html.as_bytes()),
    })
}

fn deliver(
    path: Option<&Path>,
    write: impl FnOnce(Option<&Path>) -> io::Result<()>,
) -> Result<(), Stop> {
    // The file may be newer than the first check: `judge --save` makes some.
    check(path, &[])?;
    let path = file_named(path);
    write(path).map_err(|error| Stop::from_writing(path, &error))
}

/// Whether [`write()`] goes by way of a draft file, which only its own end removes.
pub(crate) fn takes_a_draft(path: Option<&Path>) -> bool {
    file_named(path).is_some_and(|path| !path.exists() || path.is_file())
}

/// `-` is standard output.
fn file_named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != "-")
}
