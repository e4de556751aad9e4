//! Failures that are the machine's or the judge's doing, and so are no verdict on the program.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use gridsim_runner::Error;
use regex_lite::Regex;

use crate::pattern::regex;
use crate::words::{self, folder_failed};

/// More than a disk keeps beside a file's name, and more than any answer.
const ROOM_NEEDED: usize = 64 << 10;

/// It is an error if the `messages` of a tool or program that ran in `folder` tell of a machine that
/// has run short, or if that folder is full.
pub(crate) fn check_machine(folder: &Path, messages: &str) -> Result<(), Error> {
    static SHORTAGE: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            "No space left on device|Disk quota exceeded|not enough space on the disk",
            "|Killed signal terminated program|virtual memory exhausted|out of memory allocating",
            "|Could not reserve enough space|insufficient memory for the Java Runtime",
            "|v?fork: (?:Resource temporarily unavailable|Cannot allocate memory)",
        ))
    });
    if let Some(words) = SHORTAGE.find(messages) {
        return Err(Error::Unable(words::machine_is_short(words.as_str())));
    }
    let trial = folder.join("room");
    let written = fs::write(&trial, vec![0; ROOM_NEEDED]);
    let _ = fs::remove_file(trial);
    written.map_err(folder_failed)
}

/// The line of a source's messages that tells of a write which was refused. Whatever it reads is there
/// to be read, so no other refusal comes up.
pub(crate) fn refused_write(messages: &str) -> Option<&str> {
    let signs = ["Permission denied", "AccessDeniedException"];
    messages.lines().rfind(|line| signs.iter().any(|sign| line.contains(sign))).map(str::trim)
}
