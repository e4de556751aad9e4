//! What makes a game of this problem, and what the contest allows.

use grid_core::{Bounds, Dir4, Grid, Pos};
use gridsim_testkit::reading::{assert_breaches, assert_no_game, assert_refused};
use new_game_2::{Color, Game, GameError, Piece};

#[track_caller]
fn refused(input: &str, place: (u64, u64), en: &str, ko: &str) {
    assert_refused::<Game>(input, place, en, ko);
}

/// The pieces fill a white board in reading order.
fn filled(board: Bounds, pieces: usize) -> Result<Game, GameError> {
    let pieces = board.positions().take(pieces).map(|pos| Piece { pos, facing: Dir4::Up });
    Game::new(Grid::filled(board, Color::White), pieces)
}

fn sized(side: u16, pieces: usize) -> Game {
    filled(Bounds::square(side), pieces).unwrap().to_string().parse().unwrap()
}

#[test]
fn each_number_means_what_the_rules_say() {
    let colors = vec![Color::White, Color::Red, Color::Blue, Color::White];
    let pieces = [(0, 1, Dir4::Right), (1, 0, Dir4::Left), (0, 0, Dir4::Up), (1, 1, Dir4::Down)]
        .map(|(row, col, facing)| Piece { pos: Pos::new(row, col), facing });
    let typed = Game::new(Grid::from_vec(Bounds::square(2), colors).unwrap(), pieces).unwrap();
    let text = "2 4\n0 1\n2 0\n1 2 1\n2 1 2\n1 1 3\n2 2 4\n";
    assert_eq!((text.parse(), text), (Ok(typed.clone()), &*typed.to_string()));
}

#[test]
fn sizes_outside_those_solved() {
    refused("0 1", (1, 1), "N, must be from 1 to 120, but is 0", "N: 1 이상 120 이하");
    refused("121 1", (1, 1), "but is 121", "121입니다");
    refused("4 0", (1, 3), "K, must be from 1 to 100, but is 0", "K: 1 이상 100 이하");
    refused("4 101", (1, 3), "but is 101", "101입니다");
}

#[test]
fn an_unknown_colour() {
    refused("2 1\n0 0\n0 3\n1 1 1\n", (3, 3), "0 (white), 1 (red) or 2 (blue)", "하는데 3입니다");
    refused("2 1\n-1 0\n0 0\n1 1 1\n", (2, 1), "but is -1", "0(흰색), 1(빨간색), 2(파란색)");
    refused("2 1\n0 10\n0 0\n1 1 1\n", (2, 3), "but is 10", "10입니다");
}

#[test]
fn an_unknown_direction() {
    refused("1 1\n0\n1 1 0\n", (3, 5), "1 (right), 2 (left), 3 (up) or 4 (down)", "하는데 0입니다");
    refused("1 1\n0\n1 1 5\n", (3, 5), "but is 5", "1(오른쪽), 2(왼쪽), 3(위), 4(아래)");
}

#[test]
fn a_cell_off_the_board() {
    refused("2 1\n0 0\n0 0\n3 1 1\n", (4, 1), "(3, 1) is off the board", "(3, 1) 칸은 격자 밖");
    refused("2 1\n0 0\n0 0\n1 3 1\n", (4, 3), "go from 1 to 2", "1부터 2까지");
    refused("2 1\n0 0\n0 0\n1 0 1\n", (4, 3), "look counted from 0", "0부터 센 좌표");
}

#[test]
fn a_start_that_is_taken() {
    refused("2 2\n0 0\n0 0\n1 2 1\n1 2 3\n", (5, 1), "already starts on (1, 2)", "이미 다른 말");
}

#[test]
fn a_missing_record_is_named() {
    refused("2 1\n0 0\n", (3, 1), "a line with a row of colours", "격자 한 행의 색");
    refused("2 1\n0 0\n0 0\n", (4, 1), "a line with a piece (row col d)", "말(행 열 d)");
    refused("2 1\n0 0\n1 1 1\n", (3, 5), "2 numbers for a row of colours", "숫자 2개가 필요");
    refused("1 1\n0 0\n1 1 1\n", (2, 3), "1 number for a row of colours", "숫자 1개가 필요");
}

#[test]
fn typed_values_pass_the_same_checks() {
    let shifted = Bounds::square(4).at(Pos::new(1, 1)).unwrap();
    assert_no_game(filled(Bounds::new(4, 5), 4), "must be a square", "정사각형");
    assert_no_game(filled(shifted, 4), "starts at row 0", "0행 0열");
    assert_no_game(filled(Bounds::square(0), 0), "1 to 120, but is 0", "격자 크기 N");
    assert_no_game(filled(Bounds::square(4), 0), "1 to 100, but is 0", "말의 수 K");
    assert_no_game(filled(Bounds::square(11), 101), "1 to 100, but is 101", "말의 수 K");
}

#[test]
fn the_contests_limits() {
    assert_breaches(&sized(4, 4), &[]);
    assert_breaches(&sized(12, 10), &[]);

    let side = ("allows 4 to 12", "4 이상 12 이하");
    let pieces = ("allows 4 to 10", "4 이상 10 이하");
    assert_breaches(&sized(3, 4), &[side]);
    assert_breaches(&sized(4, 3), &[pieces]);
    for (outside_side, outside_count) in [(1, 1), (13, 11), (120, 100)] {
        assert_breaches(&sized(outside_side, outside_count), &[side, pieces]);
    }
}
