//! Grids from text and back.

use std::fmt::Debug;

use grid_core::{BitGrid, Bordered, Bounds, Grid, ParseError, ParseErrorKind, Stacks};

fn place_and_kind<T: Debug>(result: Result<T, ParseError>) -> (usize, usize, ParseErrorKind) {
    let error = result.unwrap_err();
    (error.line, error.column, error.kind)
}

fn ragged(expected: usize, found: usize) -> ParseErrorKind {
    ParseErrorKind::RaggedRow { expected, found }
}

fn numbers(text: &str) -> Result<Grid<u8>, ParseError> {
    Grid::parse_words(text, |word| word.parse().ok())
}

#[test]
fn line_ends_and_outer_blank_lines_make_no_difference() {
    let expected = Grid::from_rows([['a', ' '], ['벽', 'd']]).unwrap();
    for text in ["a \n벽d", "a \r\n벽d\r\n", "\n\na \n벽d\n\n", "\u{feff}a \n벽d"] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text:?}");
    }
    assert_eq!(numbers(" \n 1\t2 \n3  4\n \n"), Ok(Grid::from_rows([[1, 2], [3, 4]]).unwrap()));
}

#[test]
fn no_cells_make_the_empty_grid() {
    assert_eq!("".parse(), Ok(Grid::<char>::default()));
    assert_eq!(numbers("\n  \n"), Ok(Grid::default()));
}

#[test]
fn a_ragged_row_is_reported_where_it_goes_wrong() {
    let chars = str::parse::<Grid<char>>;
    assert_eq!(place_and_kind(chars("ab\nc\ndef")), (2, 2, ragged(2, 1)));
    assert_eq!(place_and_kind(chars("\nab\n가나다라")), (3, 3, ragged(2, 4)));
    assert_eq!(place_and_kind(chars("ab\n\ncd")), (2, 1, ragged(2, 0)));
    assert_eq!(place_and_kind(numbers("1 2\n30 40  50")), (2, 8, ragged(2, 3)));
    assert_eq!(
        chars("ab\nc").unwrap_err().to_string(),
        "line 2, column 2: expected 2 cells as in the first row, found 1"
    );
}

#[test]
fn a_bad_cell_is_reported_by_character_not_by_byte() {
    let invalid = |text: &str| ParseErrorKind::InvalidCell(text.into());
    let walls = Grid::parse("벽벽벽\n벽벽?", |cell| (cell == '벽').then_some(()));
    assert_eq!(place_and_kind(walls), (2, 3, invalid("?")));
    assert_eq!(place_and_kind(numbers("1 2\n3\u{3000}256")), (2, 3, invalid("256")));
}

#[test]
fn format_options_reach_every_cell() {
    let grid = Grid::from_rows([[0.5, 1.0], [2.0, 10.0]]).unwrap();
    assert_eq!(format!("{grid:#4.1}"), " 0.5  1.0\n 2.0 10.0");
}

#[test]
fn floats_line_up_at_their_precision() {
    let grid = Grid::from_rows([[0.25, -1.0], [10.0, 2.0]]).unwrap();
    assert_eq!(format!("{grid:.2}"), " 0.25 -1.00\n10.00  2.00");
}

#[test]
fn every_board_is_drawn_when_an_assertion_fails() {
    let bounds = Bounds::new(2, 2);
    let letters: Grid<char> = "ab\ncd".parse().unwrap();
    let mut stacks = Stacks::new(bounds);
    stacks.extend((1, 0), [1, 2]);
    let drawn: [(&dyn Debug, &str); 5] = [
        (&letters.view(Bounds::new(2, 1)), "View of 2x1 at (0, 0) [\n    'a'\n    'c'\n]"),
        (&Grid::<u8>::default(), "Grid of 0x0 at (0, 0) [\n]"),
        (&stacks, "Stacks of 2x2 at (0, 0) [\n        [] []\n    [1, 2] []\n]"),
        (
            &BitGrid::from_positions(bounds, [(0, 1)]),
            "BitGrid of 2x2 at (0, 0) [\n    . #\n    . .\n]",
        ),
        (
            &Bordered::new(Bounds::square(1), 1, 10, 0),
            "Bordered of 3x3 at (-1, -1) [\n    0  0 0\n    0 10 0\n    0  0 0\n]",
        ),
    ];
    for (board, text) in drawn {
        assert_eq!(format!("{board:?}"), text);
    }
}
