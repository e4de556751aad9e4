//! Any text, parsed as a grid: no panic, no cell lost, and an error that points into the text.

#![no_main]

use grid_core::{Grid, ParseError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let visible = |cell: &char| !cell.is_whitespace() && *cell != '\u{FEFF}';
    match Grid::parse(text, |cell| (cell != '#').then_some(cell)) {
        Ok(grid) => {
            assert_eq!(grid.cells().len(), grid.bounds().area());
            assert!(grid.cells().iter().copied().filter(visible).eq(text.chars().filter(visible)));
        }
        Err(error) => check_place(&error, text),
    }
    match Grid::parse_words(text, |word| word.parse::<i16>().ok()) {
        Ok(grid) => {
            let written = grid.to_string();
            assert_eq!(grid.cells().len(), grid.bounds().area());
            assert!(written.lines().count() == grid.bounds().rows() || grid.cells().is_empty());
        }
        Err(error) => check_place(&error, text),
    }
});

fn check_place(error: &ParseError, text: &str) {
    assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{error}");
    assert!((1..=text.chars().count() + 1).contains(&error.column), "{error}");
}
