//! The user's own games: a file, a paste, or a folder of them, perhaps with their answers beside.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::words;
use crate::input::Heading;
use crate::judging::form::{Form, same_tokens};
use crate::{Input, InputError, Lang, Puzzle, Text, read_text};

/// A file's games are all kept in memory. This is room for 400 of the contests' largest.
const MOST_MEBIBYTES: u64 = 64;
const MOST_BYTES: u64 = MOST_MEBIBYTES << 20;
/// Some Windows programs end a text file with it.
const CTRL_Z: char = '\u{1a}';

/// The games of each file, in the order of the files' names. `given` is a file, a folder, or `-` for
/// standard input, where a game is asked for in `lang`.
///
/// A game outside the contest's limits gets a `note`, and is skipped unless the caller `takes_any`. A
/// folder's file for which `other_problem` has a name is skipped with one. An answer that disagrees with
/// the rules is an error, and so is a file that is too large.
pub fn read<G: Puzzle>(
    given: &Path,
    lang: Lang,
    takes_any: bool,
    other_problem: fn(&Path) -> Option<&'static str>,
    note: fn(&Text),
) -> Result<Vec<Vec<G>>, Text> {
    let is_folder = given != "-" && given.is_dir();
    let paths = if is_folder { inputs_in(given)? } else { vec![given.to_owned()] };
    let mut inputs = Vec::new();
    for path in paths {
        check_size(&path)?;
        let (mut games, forms) = match read_games::<G>(&path, lang) {
            Ok(Some(read)) => read,
            Ok(None) => return Err(words::too_large(&path, MOST_MEBIBYTES)),
            Err(_) if is_folder && let Some(name) = other_problem(&path) => {
                note(&words::case_of_other_problem(&path, name));
                continue;
            }
            Err(error) => return Err(Text::each(|lang| error.report(lang))),
        };
        if let Some(answers) = answers_beside(&path) {
            check_size(&answers)?;
            let right: Vec<_> = games.iter().map(G::solve).collect();
            check_answers(&answers, forms.iter().map(|form| form.output(&right)))?;
        }
        // A program need not handle a game that the contest could never give it.
        games.retain(|game| {
            let Some(breach) = game.contest_breaches().into_iter().next() else { return true };
            let sentence = if takes_any { words::case_outside_limits } else { words::case_skipped };
            note(&sentence(&path, &breach));
            takes_any
        });
        inputs.push(games);
    }
    Ok(inputs)
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Text> {
    let paths = fs::read_dir(folder).and_then(|all| all.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(|error| words::unreadable(folder, &error))?;
    paths.retain(|path| answers_beside(path).is_some() && !is_hidden(path) && !path.is_dir());
    paths.sort();
    if paths.is_empty() { Err(words::no_cases(folder)) } else { Ok(paths) }
}

/// Systems and editors leave such files beside the user's: `._a.in`, `.#a.in`, `~$input.txt`.
fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$")
}

fn check_size(path: &Path) -> Result<(), Text> {
    if path != "-" && path.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(words::too_large(path, MOST_MEBIBYTES));
    }
    Ok(())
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

/// The games, and the forms that their answers may have.
type Cases<G> = (Vec<G>, &'static [Form]);

/// `None` if there is too much, which a pipe does not tell beforehand.
fn read_games<G: Puzzle>(path: &Path, lang: Lang) -> Result<Option<Cases<G>>, InputError> {
    let mut input = Input::open(Some(path))?;
    let mut games = input.games::<G>(lang)?;
    let mut all = Vec::new();
    while let Some(game) = games.next() {
        all.push(game?);
        if games.bytes_read() > MOST_BYTES {
            return Ok(None);
        }
    }
    let forms: &[Form] = match games.batch_size() {
        Some(_) => &[Form::Batch],
        None if games.is_batch() => &[Form::Batch, Form::Single],
        None => &[Form::Single],
    };
    Ok(Some((all, forms)))
}

fn check_answers(path: &Path, mut right: impl Iterator<Item = String>) -> Result<(), Text> {
    match File::open(path).and_then(|file| read_text(file.take(MOST_BYTES))) {
        Ok(given) if right.any(|right| same_tokens(answers_in(&given), &right)) => Ok(()),
        Ok(given) if given.contains('\0') => Err(words::answer_is_not_text(path)),
        Ok(_) => Err(words::answer_disagrees(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(words::unreadable(path, &error)),
    }
}

/// Without a heading that was copied with them.
fn answers_in(text: &str) -> &str {
    let text = text.trim().trim_end_matches(CTRL_Z);
    match text.split_once('\n') {
        Some((first, rest)) if Heading::of(first) == Some(Heading::Answer) => rest,
        _ => text,
    }
}
