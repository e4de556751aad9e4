//! Ways to put text through the reader, and to say what must come of it.

use std::io::{self, Read};
use std::num::NonZeroUsize;

use gridsim_puzzle::{GameError, Games, InputError, Lang, Puzzle, SolveError, Text, solve_all};
use itertools::Itertools;

use crate::words::assert_says;

/// What errors call the stream.
pub const FILE: &str = "game.in";

/// The games of a stream, and the error that ended it, if one did.
pub fn read<G: Puzzle>(stream: impl Read + Send) -> (Vec<G>, Option<InputError>) {
    match Games::new(stream, FILE) {
        Ok(games) => {
            let (games, errors): (_, Vec<_>) = games.partition_result();
            (games, errors.into_iter().at_most_one().expect("no game follows an error"))
        }
        Err(error) => (Vec::new(), Some(error)),
    }
}

/// What is written for a stream, and the error that ended it, if one did.
pub fn solve<G: Puzzle>(stream: impl Read + Send, threads: usize) -> (String, Option<InputError>) {
    let mut output = Vec::new();
    let outcome = Games::<G>::new(stream, FILE)
        .map_err(SolveError::from)
        .and_then(|games| solve_all(games, &mut output, NonZeroUsize::new(threads), |_| {}));
    let error = outcome.err().map(|error| match error {
        SolveError::Input(error) => error,
        other => panic!("{other}"),
    });
    (String::from_utf8(output).unwrap(), error)
}

/// An error's sentence, without the line that it shows.
pub fn message(error: &InputError) -> Text {
    Text::each(|lang| error.report(lang).lines().next().unwrap().to_owned())
}

/// `input` gets no answer, but an error at this line and column with these phrases in it.
#[track_caller]
pub fn assert_refused<G: Puzzle>(input: &str, (line, column): (u64, u64), en: &str, ko: &str) {
    let (output, error) = solve::<G>(input.as_bytes(), 1);
    assert_eq!(output, "", "an answer to\n{input}");
    let error = error.expect("an error");
    assert_eq!(error.location(), Some((line, column)), "{error}\nin\n{input}");
    assert_says(&message(&error), en, ko);
    for lang in [Lang::En, Lang::Ko] {
        assert!(error.report(lang).contains(&format!("{FILE}:{line}:{column}\n")), "{error}");
    }
}

/// `game` breaks just these limits of the contest, each given by an English and a Korean phrase.
#[track_caller]
pub fn assert_breaches(game: &impl Puzzle, phrases: &[(&str, &str)]) {
    let breaches = game.contest_breaches();
    assert_eq!(breaches.len(), phrases.len(), "{breaches:?}");
    for (breach, (en, ko)) in breaches.iter().zip(phrases) {
        assert_says(breach, en, ko);
    }
}

/// Typed values make no game, for a reason with these phrases in it.
#[track_caller]
pub fn assert_no_game(outcome: Result<impl Puzzle, GameError>, en: &str, ko: &str) {
    let error = outcome.expect_err("no game");
    assert_says(&Text::each(|lang| error.message(lang).to_owned()), en, ko);
}

/// A game's text on a single line.
pub fn on_one_line(game: &str) -> String {
    game.split_whitespace().join(" ") + "\n"
}

/// The exam's form of some games' texts.
pub fn batch(games: impl IntoIterator<Item = impl ToString>) -> String {
    let games = games.into_iter().map(|game| game.to_string()).collect_vec();
    format!("{}\n{}", games.len(), games.concat())
}

/// A stream that gives at most so many bytes at a time, as a slow pipe does.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}
