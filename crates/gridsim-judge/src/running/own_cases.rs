//! The user's own games: a file, a paste, or a folder of them, perhaps with their answers beside.

use std::fs;
use std::path::{Path, PathBuf};

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Input, InputError, Lang, Text};
use itertools::Itertools;

use super::{Options, words};
use crate::inquiry::brief::Listener;
use crate::inquiry::reading::same_tokens;
use crate::source::decode;
use crate::{Error, Form, Progress};

/// Some Windows programs end a text file with it.
const CTRL_Z: char = '\u{1a}';

/// The games of each file, in the order of the files' names.
pub(super) fn read<G: Judgeable>(
    options: &Options,
    listener: Listener,
) -> Result<Vec<Vec<G>>, Error> {
    let Some(given) = options.cases.as_deref() else { return Ok(Vec::new()) };
    let is_folder = given != "-" && given.is_dir();
    let paths = if is_folder { inputs_in(given)? } else { vec![given.to_owned()] };
    let mut inputs = Vec::new();
    for path in paths {
        let (mut games, form) = match read_games::<G>(&path, options.lang) {
            Ok(read) => read,
            Err(error) => {
                let text = fs::read(&path).unwrap_or_default();
                let other = options.other_problems.iter().find(|problem| problem.reads(&text));
                let Some(other) = other.filter(|_| is_folder) else {
                    return Err(Error::Unable(Text::each(|lang| error.report(lang))));
                };
                listener(Progress::Note(&words::case_of_other_problem(&path, other.name)));
                continue;
            }
        };
        if let Some(answers) = answers_beside(&path) {
            check_answers(&answers, &form.expected(&games))?;
        }
        // A program need not handle a game that the contest could never give it.
        games.retain(|game| {
            let breach = game.contest_breaches().into_iter().next();
            breach.inspect(|it| listener(Progress::Note(&words::case_skipped(&path, it)))).is_none()
        });
        inputs.push(games);
    }
    Ok(inputs)
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).and_then(|it| it.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> =
        entries.map_err(|error| Error::Unable(words::unreadable(folder, &error)))?;
    paths.retain(|path| answers_beside(path).is_some() && !path.is_dir());
    paths.sort();
    if paths.is_empty() { Err(Error::Unable(words::no_cases(folder))) } else { Ok(paths) }
}

/// `NAME.out` for `NAME.in`, and `output1.txt` for `input1.txt`; `None` for any other name.
fn answers_beside(input: &Path) -> Option<PathBuf> {
    if input.extension()? == "in" {
        return Some(input.with_extension("out"));
    }
    let name = input.file_name()?.to_str()?;
    let is_input = name.contains("input") && name.ends_with(".txt");
    is_input.then(|| input.with_file_name(name.replacen("input", "output", 1)))
}

fn read_games<G: Judgeable>(path: &Path, lang: Lang) -> Result<(Vec<G>, Form), InputError> {
    let mut input = Input::open(Some(path))?;
    let name = input.name().to_owned();
    let games = if path == "-" { input.games::<G>(lang)? } else { Games::new(input, &name)? };
    let form = if games.batch_size().is_some() { Form::Batch } else { Form::Single };
    Ok((games.try_collect()?, form))
}

fn check_answers(path: &Path, right: &str) -> Result<(), Error> {
    match fs::read(path) {
        Ok(given) if same_tokens(decode(&given).trim_end().trim_end_matches(CTRL_Z), right) => {
            Ok(())
        }
        Ok(_) => Err(Error::Unable(words::answer_disagrees(path))),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Error::Unable(words::unreadable(path, &error))),
    }
}
