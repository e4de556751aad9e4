//! The user's own games: `NAME.in`, and perhaps `NAME.out` beside it.

use std::fs;
use std::path::Path;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Input, InputError, Text};
use itertools::Itertools;

use crate::features::Case;
use crate::form::Form;
use crate::options::{Listener, Progress};
use crate::outcome::{decode, same_tokens};
use crate::{Error, words};

pub(crate) fn read<G: Judgeable>(folder: &Path, listener: Listener) -> Result<Vec<Case<G>>, Error> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> =
        entries.map_err(|error| Error::Unable(words::cannot_read(folder, &error)))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    paths.sort();
    if paths.is_empty() {
        return Err(Error::Unable(words::no_cases(folder)));
    }
    let mut cases = Vec::new();
    for path in paths {
        let (games, form) = read_games::<G>(&path)
            .map_err(|error| Error::Unable(Text::each(|lang| error.report(lang))))?;
        check_answer(&path.with_extension("out"), &form.expected(&games))?;
        for game in games {
            // A program need not handle a game that the contest could never give it.
            match game.contest_breaches().first() {
                Some(breach) => listener(Progress::Note(&words::case_skipped(&path, breach))),
                None => cases.push(Case::new(game)),
            }
        }
    }
    Ok(cases)
}

fn read_games<G: Judgeable>(path: &Path) -> Result<(Vec<G>, Form), InputError> {
    let input = Input::open(Some(path))?;
    let name = input.name().to_owned();
    let games = Games::<G>::new(input, &name)?;
    let form = if games.batch_size().is_some() { Form::Batch } else { Form::Single };
    Ok((games.try_collect()?, form))
}

fn check_answer(path: &Path, right: &str) -> Result<(), Error> {
    match fs::read(path) {
        Ok(given) if same_tokens(&decode(&given), right) => Ok(()),
        Ok(_) => Err(Error::Unable(words::answer_disagrees(path))),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Error::Unable(words::cannot_read(path, &error))),
    }
}
