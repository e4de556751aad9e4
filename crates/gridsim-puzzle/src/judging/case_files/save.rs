//! Keeps a failing game as `NAME.in` and `NAME.out`, which `--cases` reads back.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::Builder;

use super::words;
use crate::Text;

/// Saves an `input` and its right output in `folder`, and returns the input's path. It takes the first
/// free name that begins with the problem's, and overwrites nothing. With no folder, it makes one among
/// the system's temporary files.
pub fn save(
    folder: Option<&Path>,
    problem: &str,
    input: &str,
    expected: &str,
) -> Result<PathBuf, Text> {
    let new = || Builder::new().prefix("gridsim-game-").tempdir().map(|it| it.keep());
    let folder = folder
        .map_or_else(new, |it| Ok(it.to_owned()))
        .map_err(|error| words::cannot_save(&std::env::temp_dir(), &error))?;
    write_both(&folder, problem, input, expected)
        .map_err(|error| words::cannot_save(&folder, &error))
}

fn write_both(folder: &Path, problem: &str, input: &str, expected: &str) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let holds =
        |path: &Path, text: &str| std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
    let mut number = 0;
    loop {
        number += 1;
        let game = folder.join(format!("{problem}-{number}.in"));
        let answer = game.with_extension("out");
        if holds(&game, input) && holds(&answer, expected) {
            return Ok(game);
        }
        if game.symlink_metadata().is_err() && answer.symlink_metadata().is_err() {
            create_whole(folder, &game, input)?;
            return create_whole(folder, &answer, expected).map(|()| game);
        }
    }
}

fn create_whole(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    let mut file = Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
    file.write_all(text.as_bytes())?;
    file.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}
