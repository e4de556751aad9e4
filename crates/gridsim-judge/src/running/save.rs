//! Keeps a failing game as `NAME.in` and `NAME.out`, which `--cases` reads back.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridsim_puzzle::judging::Judgeable;
use tempfile::Builder;

use super::words;
use crate::{Counterexample, Error, Report};

impl<G: Judgeable> Report<G> {
    /// Saves the failing input and its right output in `folder`, and returns the input's path.
    ///
    /// It takes the first free name, and overwrites nothing. With no failing game it does nothing.
    pub fn save(&self, folder: &Path) -> Result<Option<PathBuf>, Error> {
        let saved = self.counterexample().map(|example| save(example, G::NAME, folder)).transpose();
        saved.map_err(|error| Error::Unable(words::cannot_save(folder, &error)))
    }
}

fn save(example: &Counterexample, problem: &str, folder: &Path) -> io::Result<PathBuf> {
    std::fs::create_dir_all(folder)?;
    let Counterexample { input, expected, .. } = example;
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
