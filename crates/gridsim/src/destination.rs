//! Where a replay goes, and what it may replace.
//!
//! A game or a program can reach us through a link, a pipe, a shell's text or an `import`, so no
//! list of the input's names is ever whole. Instead a file is judged by what it holds: only an
//! earlier replay, or an empty file, is written over.

use std::fs::File;
use std::path::Path;

use gridsim_replay::{Replay, is_replay};

use crate::stop::Stop;
use crate::words;

/// Refuses a file that a replay must not replace. Call it before long work, to fail early.
pub(crate) fn check(path: Option<&Path>) -> Result<(), Stop> {
    let has_content = |path: &&Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    let Some(path) = file_named(path).filter(has_content) else { return Ok(()) };
    match File::open(path).and_then(is_replay) {
        Ok(true) => Ok(()),
        Ok(false) => Err(words::would_overwrite(path).into()),
        Err(error) => Err(Stop::from_writing(Some(path), &error)),
    }
}

/// To a file, or else to standard output.
pub(crate) fn write(replay: &Replay, path: Option<&Path>) -> Result<(), Stop> {
    // The file may be newer than the first check: `judge --save` makes some.
    check(path)?;
    let path = file_named(path);
    let written = path.map_or_else(|| replay.write(anstream::stdout()), |path| replay.save(path));
    written.map_err(|error| Stop::from_writing(path, &error))
}

/// Whether [`write()`] goes by way of a draft file, which only its own end removes.
pub(crate) fn takes_a_draft(path: Option<&Path>) -> bool {
    file_named(path).is_some_and(|path| !path.exists() || path.is_file())
}

/// `-` is standard output.
fn file_named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != "-")
}
