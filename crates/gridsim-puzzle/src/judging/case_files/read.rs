//! The user's own games: a file, a paste, or a folder of them, perhaps with their answers beside.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::words;
use crate::judging::form::{Form, same_tokens};
use crate::{Games, Input, InputError, Lang, Puzzle, Text, read_text};

/// Some Windows programs end a text file with it.
const CTRL_Z: char = '\u{1a}';

/// The games of each file, in the order of the files' names. `given` is a file, a folder, or `-` for
/// standard input, where a game is asked for in `lang`.
///
/// A game outside the contest's limits is skipped with a `note`. So is a folder's file for which
/// `other_problem` has a name. An answer that disagrees with the rules is an error.
pub fn read<G: Puzzle>(
    given: &Path,
    lang: Lang,
    other_problem: fn(&Path) -> Option<&'static str>,
    note: fn(&Text),
) -> Result<Vec<Vec<G>>, Text> {
    let is_folder = given != "-" && given.is_dir();
    let paths = if is_folder { inputs_in(given)? } else { vec![given.to_owned()] };
    let mut inputs = Vec::new();
    for path in paths {
        let (mut games, form) = match read_games::<G>(&path, lang) {
            Ok(read) => read,
            Err(_) if is_folder && let Some(name) = other_problem(&path) => {
                note(&words::case_of_other_problem(&path, name));
                continue;
            }
            Err(error) => return Err(Text::each(|lang| error.report(lang))),
        };
        if let Some(answers) = answers_beside(&path) {
            check_answers(&answers, &form.output(games.iter().map(G::solve)))?;
        }
        // A program need not handle a game that the contest could never give it.
        games.retain(|game| {
            let Some(breach) = game.contest_breaches().into_iter().next() else { return true };
            note(&words::case_skipped(&path, &breach));
            false
        });
        inputs.push(games);
    }
    Ok(inputs)
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Text> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| words::unreadable(folder, &error))?;
    paths.retain(|path| answers_beside(path).is_some() && !path.is_dir());
    paths.sort();
    if paths.is_empty() { Err(words::no_cases(folder)) } else { Ok(paths) }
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

fn read_games<G: Puzzle>(path: &Path, lang: Lang) -> Result<(Vec<G>, Form), InputError> {
    let mut input = Input::open(Some(path))?;
    let name = input.name().to_owned();
    let games = if path == "-" { input.games::<G>(lang)? } else { Games::new(input, &name)? };
    let form = if games.batch_size().is_some() { Form::Batch } else { Form::Single };
    Ok((games.collect::<Result<_, _>>()?, form))
}

fn check_answers(path: &Path, right: &str) -> Result<(), Text> {
    match File::open(path).and_then(read_text) {
        Ok(given) if same_tokens(given.trim_end().trim_end_matches(CTRL_Z), right) => Ok(()),
        Ok(given) if given.contains('\0') => Err(words::answer_is_not_text(path)),
        Ok(_) => Err(words::answer_disagrees(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(words::unreadable(path, &error)),
    }
}
