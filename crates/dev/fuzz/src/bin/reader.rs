//! Any bytes, read as each problem's games: no panic, the same result however the bytes arrive, and
//! every game that is read can be written and read back.

#![no_main]

use std::io::{self, Read};

use gridsim_puzzle::{Games, InputError, Lang, Puzzle, parse};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<hide_and_seek::Game>(bytes);
    check::<rudolph_rebellion::Game>(bytes);
    check::<new_game_2::Game>(bytes);
});

/// A byte at a time is too little for the fast path, so this sets the scanner against it.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

fn check<G: Puzzle>(bytes: &[u8]) {
    let games = read::<G>(bytes);
    assert_eq!(games, read(Trickle(bytes)));
    for game in games.into_iter().flatten() {
        assert_eq!(parse(&game.to_string()), Ok(game));
    }
}

/// Each game, or the line and column of the error.
fn read<G: Puzzle>(stream: impl Read + Send) -> Vec<Result<G, Option<(u64, u64)>>> {
    let located = |error: InputError| {
        assert!(!error.report(Lang::Ko).contains(|it: char| it.is_control() && it != '\n'));
        error.location()
    };
    match Games::new(stream, "fuzz") {
        Ok(games) => games.map(|game| game.map_err(located)).collect(),
        Err(error) => vec![Err(located(error))],
    }
}
