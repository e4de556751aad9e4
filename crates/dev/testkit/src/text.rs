//! What holds for the text of any game.

use gridsim_puzzle::{InputError, Puzzle, Text};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::reading::{Trickle, batch, message, on_one_line, read};
use crate::{Problem, for_all};

/// In both layouts.
pub fn a_written_game_reads_back<P: Problem>() {
    for_all(300, P::games_to_read(), |game| {
        let text = game.to_string();
        assert_eq!(text.parse(), Ok(game.clone()));
        assert_eq!(text.trim_end().parse(), Ok(game.clone()));
        assert_eq!(on_one_line(&text).parse(), Ok(game));
    });
}

/// With the layouts mixed, and wherever the stream is cut.
pub fn a_written_batch_reads_back<P: Problem>() {
    let games = vec((P::games_to_read(), prop::bool::weighted(0.2)), 1..10);
    for_all(100, (games, 1..100_usize), |(games, piece)| {
        let text = batch(games.iter().map(|(game, is_one_line)| written(game, *is_one_line)));
        let expected = (games.into_iter().map(|(game, _)| game).collect_vec(), None);
        assert_eq!(read(text.as_bytes()), expected);
        assert_eq!(read(Trickle(text.as_bytes(), piece)), expected);
    });
}

fn written(game: &impl Puzzle, is_one_line: bool) -> String {
    if is_one_line { on_one_line(&game.to_string()) } else { game.to_string() }
}

/// Numbers never slide from one record or game into the next, whichever is dropped, added or
/// turned into a word.
pub fn one_typo_is_always_refused<P: Problem>() {
    let games = vec(P::games_to_read(), 1..=3);
    let places = vec((any::<Index>(), 0..=4), 6);
    for_all(150, (games, prop::bool::weighted(0.2), places), |(games, is_one_line, places)| {
        let texts = games.iter().map(|game| written(game, is_one_line));

        let text = if games.len() == 1 { texts.collect() } else { batch(texts) };
        let numbers = text.split_inclusive([' ', '\n']).collect_vec();
        let anywhere = places.iter().map(|(place, extra)| (place.index(numbers.len()), *extra));
        for (place, extra) in anywhere.chain([(0, 1), (1, 2), (numbers.len() - 1, 1)]) {
            let (number, gap) = numbers[place].split_at(numbers[place].len() - 1);
            let (before, after) = (numbers[..place].concat(), numbers[place + 1..].concat());
            for typo in ["", &format!("{number} {extra}"), &format!("{extra} {number}"), "x"] {
                let mistyped = format!("{before}{typo}{gap}{after}");
                let (accepted, error) = read::<P::Game>(mistyped.as_bytes());
                // A batch needs no count. A word in its place is a title, below which games on one
                // line could be a board's rows.
                let is_title = typo == "x" && !is_one_line;
                if games.len() > 1 && place == 0 && (typo.is_empty() || is_title) {
                    assert_eq!((&accepted, error), (&games, None));
                    continue;
                }
                assert!(error.is_some(), "accepted:\n{mistyped}");
                // A header cut to one number is a batch's count, and a row of six may be a game.
                let became_a_batch = games.len() == 1 && place < 2 && typo.is_empty();
                let is_before_the_typo = games[..games.len() - 1].starts_with(&accepted);
                assert!(is_before_the_typo || became_a_batch, "misread:\n{mistyped}");
            }
        }
    });
}

/// Lines as a judge writes them take a path of their own. The same text in other white space does
/// not, and must give the same games and the same error, however it is damaged.
pub fn the_fast_path_agrees_with_the_scanner<P: Problem>() {
    let damages = vec(vec((any::<Index>(), 0..=1_usize, vec(stray_byte(), 0..=2)), 0..=2), 10);
    for_all(200, (vec(P::games_to_read(), 1..=3), damages), |(games, damages)| {
        let clean = if let [game] = &games[..] { game.to_string() } else { batch(&games) };
        for edits in damages {
            let mut text = clean.clone().into_bytes();
            for (place, removed, inserted) in edits {
                // The first two bytes could become the mark of UTF-16.
                let start = 2 + place.index(text.len() - 2);
                text.splice(start..start + removed, inserted);
            }
            assert_white_space_changes_nothing::<P::Game>(&text);
        }
    });
}

/// Mostly what a clean line holds, and what a bit trick could take for that.
fn stray_byte() -> impl Strategy<Value = u8> {
    prop_oneof![
        4 => select(b"0123456789  \n\n"),
        2 => select(b"/:;<=>?!*+-.\0\t\x0B\x10\x1F@Pp\x8A\xA0\xB0\xB1\xB9\xFF"),
        1 => any::<u8>().prop_filter("CR would pair with an LF", |&byte| byte != b'\r'),
    ]
}

fn assert_white_space_changes_nothing<G: Puzzle>(text: &[u8]) {
    let replaced = |old: u8, new: &[u8]| text.split(|&byte| byte == old).collect_vec().join(new);
    let expected = outcome(read::<G>(text));
    let shown = text.escape_ascii();
    assert_eq!(outcome(read(&*replaced(b'\n', b"\r\n"))), expected, "CRLF, {shown}");
    assert_eq!(outcome(read(&*replaced(b' ', b"\t"))), expected, "tabs, {shown}");
    assert_eq!(outcome(read(Trickle(text, 1))), expected, "a byte at a time, {shown}");

    let without_column = |(games, error): Outcome<G>| {
        (games, error.map(|(message, place)| (message, place.map(|(line, _)| line))))
    };
    let expected = without_column(expected);
    for (old, new) in [(b' ', "  "), (b'\n', " \n"), (b'\n', " \r\n")] {
        let spaced = outcome(read(&*replaced(old, new.as_bytes())));
        assert_eq!(without_column(spaced), expected, "{new:?}, {shown}");
    }
}

type Outcome<G> = (Vec<G>, Option<(Text, Option<(u64, u64)>)>);

fn outcome<G>((games, error): (Vec<G>, Option<InputError>)) -> Outcome<G> {
    (games, error.map(|error| (message(&error), error.location())))
}
