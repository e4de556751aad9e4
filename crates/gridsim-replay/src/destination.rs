//! Where a replay or a page goes, and what it may replace.
//!
//! A game or a program can reach us through a link, a pipe, a shell's text or an `import`, so no
//! list of the input's names is ever whole. Instead a file is judged by what it is: one that may be
//! a game, an answer or a program is never written over.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use gridsim_puzzle::Text;

use crate::options::Format;
use crate::replay::Replay;
use crate::{file, words};

const PROGRAM_ENDINGS: [&str; 19] = [
    "py", "c", "cc", "cpp", "cxx", "c++", "h", "hpp", "java", "jar", "rs", "kt", "go", "js", "rb",
    "sh", "bat", "cmd", "ps1",
];
const HEAD_BYTES: u64 = 4096;

/// Why something was not written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// Whoever read it has had enough.
    ClosedPipe,
    /// What to tell the user.
    Unable(Text),
}

impl WriteError {
    /// No `path` is standard output.
    pub fn new(path: Option<&Path>, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Unable(words::cannot_write(path, error)),
        }
    }
}

/// A file that may be written over, or standard output.
#[derive(Clone, Copy, Debug)]
pub struct Destination<'a> {
    file: Option<&'a Path>,
    problem_of: fn(&Path) -> Option<&'static str>,
}

impl<'a> Destination<'a> {
    /// No `path`, or `-`, is standard output. It refuses a file that looks like a program or an answer,
    /// that `problem_of` finds games in, or that the judged `command` names. Call it before long work, to fail early.
    pub fn new(
        path: Option<&'a Path>,
        problem_of: fn(&Path) -> Option<&'static str>,
        command: &[OsString],
    ) -> Result<Self, WriteError> {
        let destination = Self { file: path.filter(|&path| path != "-"), problem_of };
        destination.check(command)?;
        Ok(destination)
    }

    /// The format that suits it, by a file's ending.
    pub fn format(self) -> Format {
        let ending = self.file.and_then(Path::extension).unwrap_or_default();
        Format::named(&ending.to_string_lossy().to_lowercase())
    }

    /// Whether writing goes by way of a draft file, which only its own end removes.
    pub fn takes_a_draft(self) -> bool {
        self.file.is_some_and(|path| !path.exists() || path.is_file())
    }

    /// Only a terminal gets its styles.
    pub fn write_replay(self, replay: &Replay) -> Result<(), WriteError> {
        self.write(|path| replay.save(path), || replay.write(anstream::stdout()))
    }

    /// If that fails, an older file stays as it was.
    pub fn write_page(self, html: &str) -> Result<(), WriteError> {
        let html = html.as_bytes();
        self.write(
            |path| file::replace(path, |file| file.write_all(html)),
            || io::stdout().write_all(html),
        )
    }

    fn write(
        self,
        to_file: impl FnOnce(&Path) -> io::Result<()>,
        to_stdout: impl FnOnce() -> io::Result<()>,
    ) -> Result<(), WriteError> {
        // The file may be newer than the first check: `judge --save` makes some.
        self.check(&[])?;
        self.file
            .map_or_else(to_stdout, to_file)
            .map_err(|error| WriteError::new(self.file, &error))
    }

    fn check(self, command: &[OsString]) -> Result<(), WriteError> {
        if let Some(path) = self.file
            && let Ok(real) = path.canonicalize()
            && real.is_file()
            && (is_numbers_or_program(&real)
                || (self.problem_of)(&real).is_some()
                || is_named_in(command, &real))
        {
            return Err(WriteError::Unable(words::would_overwrite(path)));
        }
        Ok(())
    }
}

fn is_numbers_or_program(path: &Path) -> bool {
    let mut head = Vec::new();
    _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    // A replay is UTF-8, though its head may end within a letter.
    let is_other_encoding = str::from_utf8(&head).is_err_and(|error| error.error_len().is_some());
    let head = String::from_utf8_lossy(&head);
    let is_numbers = head.contains(|it: char| it.is_ascii_digit())
        && head
            .chars()
            .all(|it| it.is_ascii_digit() || it.is_whitespace() || "#-\u{feff}".contains(it));
    // A built program has zero bytes, and so has a game in UTF-16.
    PROGRAM_ENDINGS.iter().any(|it| ending == *it)
        || head.starts_with("#!")
        || head.contains('\0')
        || is_other_encoding
        || is_numbers
}

/// As a word of its own, or within one that is a shell's text or a flag.
fn is_named_in(command: &[OsString], path: &Path) -> bool {
    let is_gap = |it: char| it.is_whitespace() || "=;|&<>()'\"".contains(it);
    command.iter().map(|word| word.to_string_lossy()).any(|word| {
        let mut names = word.split(is_gap).chain([&*word]);
        names.any(|name| Path::new(name).canonicalize().is_ok_and(|named| named == path))
    })
}
