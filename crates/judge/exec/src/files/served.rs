//! The files that are put in a program's working folder before each run.
//!
//! A command's files cannot be turned as it runs, and any program may ask whether a file exists. So
//! the game is also put at each path that can be read off the source. Finding too much is harmless:
//! a game that nobody reads changes nothing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gridsim_runner::Error;

use super::named::{NamedFile, named_files};
use crate::editing::{NOT_UTF8, SourceFile};
use crate::words;

/// All by their paths in the working folder.
#[derive(Debug, Default)]
pub(crate) struct Files {
    /// Each holds the game.
    pub(crate) inputs: BTreeSet<PathBuf>,
    /// Each needs its folder.
    pub(crate) outputs: BTreeSet<PathBuf>,
    /// Programs that a shell script names, each with its original.
    pub(crate) links: Vec<(PathBuf, PathBuf)>,
    /// Whether it asks if a file outside exists. The answer here may not be a contest's.
    pub(crate) asks_outside: bool,
}

impl Files {
    pub(crate) fn serve(&mut self, path: &Path) {
        self.inputs.insert(path.strip_prefix(".").unwrap_or(path).to_owned());
    }

    /// Unless the program `stays_in_its_folder`, it is an error if it would write outside.
    pub(crate) fn add(
        &mut self,
        file: &SourceFile,
        stays_in_its_folder: bool,
    ) -> Result<(), Error> {
        for NamedFile { path, line, is_written, is_asked_for } in named_files(&file.lexed()) {
            let is_outside = leads_outside(&path);
            if is_written && is_outside && !stays_in_its_folder && !path.starts_with("/dev/") {
                let listing = file.source.listing();
                let refusal = words::output_outside(&file.name(), line, listing.line(line));
                return Err(Error::Unable(refusal));
            }
            // We cannot put the game at such a path.
            if path.contains(NOT_UTF8) && !is_written && (is_asked_for || !stays_in_its_folder) {
                file.require_utf8_code()?;
            }
            self.asks_outside |= is_asked_for && is_outside;
            if !is_outside {
                let path = PathBuf::from(path.trim_start_matches("./"));
                if is_written { &mut self.outputs } else { &mut self.inputs }.insert(path);
            }
        }
        // A program that reads back what it wrote must not find the game there.
        self.inputs.retain(|path| !self.outputs.contains(path));
        // A path that is turned needs no folder, and one that was guessed wrongly could be in its way.
        if stays_in_its_folder {
            self.outputs.clear();
        }
        Ok(())
    }
}

/// Whether a path is absolute or climbs, by the rules of either Unix or Windows.
pub(crate) fn leads_outside(path: &str) -> bool {
    path.starts_with(['/', '\\', '~'])
        || path.as_bytes().get(1) == Some(&b':')
        || path.split(['/', '\\']).any(|part| part == "..")
}
