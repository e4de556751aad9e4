//! What makes a game of this problem, and what the contest allows.

use grid_core::{Bounds, Pos};
use gridsim_testkit::reading::{assert_breaches, assert_no_game, assert_refused};
use rudolph_rebellion::{Game, Powers};

#[track_caller]
fn refused(input: &str, place: (u64, u64), en: &str, ko: &str) {
    assert_refused::<Game>(input, place, en, ko);
}

/// Rudolph and the santas fill the board in reading order.
fn sized([side, turns, santas, c, d]: [u32; 5]) -> Game {
    let santas = (1..=santas).zip(Bounds::square(side as u16).positions().skip(1));
    let game = Game::new(side, turns, Powers { rudolph: c, santa: d }, Pos::ORIGIN, santas);
    game.unwrap().to_string().parse().unwrap()
}

#[test]
fn each_number_means_what_the_rules_say() {
    let powers = Powers { rudolph: 3, santa: 4 };
    let santas = [(2, 3, 4), (1, 2, 0)];
    let santas = santas.map(|(id, row, col)| (id, Pos::new(row, col)));
    let typed = Game::new(5, 7, powers, Pos::new(0, 1), santas).unwrap();
    let text = "5 7 2 3 4\n1 2\n2 4 5\n1 3 1\n";
    assert_eq!((text.parse(), text), (Ok(typed.clone()), &*typed.to_string()));
}

#[test]
fn sizes_outside_those_solved() {
    refused("1 1 1 1 1", (1, 1), "N, must be from 2 to 500, but is 1", "N: 2 이상 500 이하");
    refused("501 1 1 1 1", (1, 1), "but is 501", "501입니다");
    refused("5 0 1 1 1", (1, 3), "M, must be from 1 to 100000, but is 0", "M: 1 이상 100000 이하");
    refused("5 100001 1 1 1", (1, 3), "but is 100001", "100001입니다");
    refused("5 1 0 1 1", (1, 5), "P, must be from 1 to 300, but is 0", "P: 1 이상 300 이하");
    refused("5 1 301 1 1", (1, 5), "but is 301", "301입니다");
    refused("5 1 1 0 1", (1, 7), "C, must be from 1 to 500, but is 0", "C: 1 이상 500 이하");
    refused("5 1 1 501 1", (1, 7), "but is 501", "501입니다");
    refused("5 1 1 1 -1", (1, 9), "D, must be from 1 to 500, but is -1", "D: 1 이상 500 이하");
    refused("5 1 1 1 501", (1, 9), "but is 501", "501입니다");
}

#[test]
fn a_cell_off_the_board() {
    refused("5 1 1 1 1\n6 1\n1 2 2\n", (2, 1), "(6, 1) is off the board", "(6, 1) 칸은 격자 밖");
    refused("5 1 1 1 1\n1 6\n1 2 2\n", (2, 3), "go from 1 to 5", "1부터 5까지");
    refused("5 1 1 1 1\n1 1\n1 6 2\n", (3, 3), "(6, 2) is off the board", "(6, 2) 칸은 격자 밖");
    refused("5 1 1 1 1\n1 1\n1 2 6\n", (3, 5), "(2, 6) is off the board", "(2, 6) 칸은 격자 밖");
    refused("5 1 1 1 1\n0 0\n1 2 2\n", (2, 1), "look counted from 0", "0부터 센 좌표");
    refused("5 1 1 1 1\n1 1\n1 2 0\n", (3, 5), "look counted from 0", "0부터 센 좌표");
}

#[test]
fn a_repeated_or_missing_id() {
    refused("5 1 2 1 1\n1 1\n2 2 2\n2 3 3\n", (4, 1), "santa 2 is given twice", "2번 산타가 두 번");
    refused("5 1 2 1 1\n1 1\n1 2 2\n3 3 3\n", (4, 1), "id must be from 1 to 2", "하는데 3입니다");
    refused("5 1 2 1 1\n1 1\n0 2 2\n1 3 3\n", (3, 1), "but is 0", "산타 번호: 1 이상 2 이하");
}

#[test]
fn a_start_that_is_taken() {
    refused("5 1 1 1 1\n1 2\n1 1 2\n", (3, 3), "Rudolph already starts on (1, 2)", "이미 루돌프");
    refused(
        "5 1 2 1 1\n1 1\n1 2 3\n2 2 3\n",
        (4, 3),
        "santa already starts on (2, 3)",
        "다른 산타",
    );
}

#[test]
fn a_missing_record_is_named() {
    refused("5 1 1 1 1\n", (2, 1), "a line with Rudolph (row col)", "루돌프(행 열)");
    refused("5 1 2 1 1\n1 1\n1 2 2\n", (4, 1), "a santa (id row col)", "산타(번호 행 열)");
    refused("5 1 1 1 1\n1 2 2\n", (2, 5), "2 numbers for Rudolph", "숫자 2개가 필요");
}

#[test]
fn typed_values_pass_the_same_checks() {
    let powers = Powers { rudolph: 1, santa: 1 };
    let beside = Pos::new(0, 1);
    let with = |santas: &[_]| Game::new(5, 1, powers, Pos::ORIGIN, santas.iter().copied());
    assert_no_game(with(&[]), "1 to 300, but is 0", "산타 수 P");
    assert_no_game(with(&[(u32::MAX, beside)]), "id must be from 1 to 1", "산타 번호");
    assert_no_game(with(&[(1, Pos::ORIGIN)]), "Rudolph already", "이미 루돌프");
    assert_no_game(with(&[(1, Pos::new(0, i32::MIN))]), "off the board", "격자 밖");
    let endless = (1..).map(|id| (id, beside));
    assert_no_game(Game::new(5, 1, powers, Pos::ORIGIN, endless), "1 to 300", "300 이하");
}

#[test]
fn the_contests_limits() {
    assert_breaches(&sized([3, 1, 1, 1, 1]), &[]);
    assert_breaches(&sized([50, 1000, 30, 50, 50]), &[]);

    let side = ("allows 3 to 50", "3 이상 50 이하");
    let turns = ("allows 1 to 1000", "턴 수 M");
    let santas = ("allows 1 to 30", "산타 수 P");
    assert_breaches(&sized([2, 1, 3, 1, 1]), &[side]);
    assert_breaches(&sized([51, 1001, 31, 1, 1]), &[side, turns, santas]);
    assert_breaches(&sized([500, 100_000, 300, 500, 500]), &[side, turns, santas]);
    assert_breaches(&sized([5, 1, 1, 6, 5]), &[("C, is 6; the contest allows 1 to 5", "힘 C: 6")]);
    assert_breaches(&sized([5, 1, 1, 5, 6]), &[("D, is 6; the contest allows 1 to 5", "힘 D: 6")]);
}
