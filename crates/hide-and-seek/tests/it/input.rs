//! What makes a game of this problem, and what the contest allows.

use std::iter;

use grid_core::{Bounds, Dir4, Pos};
use gridsim_testkit::reading::{assert_breaches, assert_no_game, assert_refused};
use hide_and_seek::{Game, Puzzle, Runner};

#[track_caller]
fn refused(input: &str, place: (u64, u64), en: &str, ko: &str) {
    assert_refused::<Game>(input, place, en, ko);
}

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

#[test]
fn each_number_means_what_the_rules_say() {
    let runners = [(0, 1, Dir4::Right), (3, 4, Dir4::Down)]
        .map(|(row, col, facing)| Runner { pos: Pos::new(row, col), facing });
    let text = "5 2 1 7\n1 2 1\n4 5 2\n3 1\n";
    let typed = Game::new(5, 7, runners, [Pos::new(2, 0)]).unwrap();
    assert_eq!((game(text), text), (typed.clone(), &*typed.to_string()));
}

#[test]
fn sizes_outside_those_solved() {
    refused("1 0 0 1", (1, 1), "n, must be from 3 to 999, but is 1", "n: 3 이상 999 이하");
    refused("1001 0 0 1", (1, 1), "3 to 999, but is 1001", "1001입니다");
    refused("5 -1 0 1", (1, 3), "m, must be from 0 to 24, but is -1", "m: 0 이상 24 이하");
    refused("5 25 0 1", (1, 3), "0 to 24, but is 25", "25입니다");
    refused("5 0 -1 1", (1, 5), "h, must be from 0 to 25, but is -1", "h: 0 이상 25 이하");
    refused("5 0 26 1", (1, 5), "0 to 25, but is 26", "26입니다");
    refused("5 0 0 0", (1, 7), "k, must be from 1 to 100000, but is 0", "k: 1 이상 100000 이하");
    refused("5 0 0 100001", (1, 7), "but is 100001", "100001입니다");
}

#[test]
fn an_even_side() {
    refused("6 1 1 1\n1 1 1\n1 1\n", (1, 1), "must be odd", "홀수여야 하는데 6입니다");
}

#[test]
fn a_cell_off_the_board() {
    refused("5 1 1 1\n6 1 1\n1 1\n", (2, 1), "(6, 1) is off the board", "(6, 1) 칸은 격자 밖");
    refused("5 1 1 1\n1 6 1\n1 1\n", (2, 3), "go from 1 to 5", "1부터 5까지");
    refused("5 1 1 1\n1 1 1\n-2 1\n", (3, 1), "(-2, 1) is off the board", "(-2, 1) 칸은 격자 밖");
    refused("5 1 1 1\n1 1 1\n5 6\n", (3, 3), "(5, 6) is off the board", "(5, 6) 칸은 격자 밖");
    refused("5 1 1 1\n0 4 1\n1 1\n", (2, 1), "look counted from 0", "0부터 센 좌표");
    refused("5 1 1 1\n1 4 1\n1 0\n", (3, 3), "look counted from 0", "0부터 센 좌표");
}

#[test]
fn an_unknown_direction() {
    refused("5 1 1 1\n1 1 0\n1 1\n", (2, 5), "1 (right) or 2 (down), but is 0", "하는데 0입니다");
    refused("5 1 1 1\n1 1 3\n1 1\n", (2, 5), "but is 3", "1(오른쪽) 또는 2(아래쪽)");
}

#[test]
fn a_start_that_is_taken() {
    refused("5 2 1 1\n1 2 1\n1 2 2\n1 1\n", (3, 1), "already starts on (1, 2)", "다른 도망자");
    refused("5 1 1 1\n3 3 1\n1 1\n", (2, 1), "at the centre, (3, 3)", "정중앙 (3, 3)");
}

#[test]
fn a_missing_record_is_named() {
    refused("5 2 1 1\n1 2 1\n", (3, 1), "a line with a runner (row col d)", "도망자(행 열 d)");
    refused("5 1 1 1\n1 2 1\n", (3, 1), "a line with a tree (row col)", "나무(행 열)");
    refused("5 2 1 1\n1 2 1\n4 4\n", (3, 4), "3 numbers for a runner", "숫자 3개가 필요");
}

#[test]
fn typed_values_pass_the_same_checks() {
    let runner = |row, col, facing| Runner { pos: Pos::new(row, col), facing };
    assert_no_game(Game::new(4, 1, [], []), "must be odd", "홀수");
    assert_no_game(Game::new(u32::MAX, 1, [], []), "3 to 999", "999 이하");
    assert_no_game(Game::new(5, 1, [runner(0, 0, Dir4::Left)], []), "right or down", "오른쪽이나");
    assert_no_game(Game::new(5, 1, [runner(i32::MAX, 0, Dir4::Down)], []), "off the", "격자 밖");
    assert_no_game(Game::new(5, 1, iter::repeat(runner(0, 0, Dir4::Down)), []), "already", "이미");
    assert_no_game(Game::new(5, 1, [], iter::repeat(Pos::ORIGIN)), "0 to 25", "25 이하");
}

#[test]
fn the_contests_limits() {
    assert_breaches(&game("5 1 1 1\n1 1 1\n3 3"), &[]);
    assert_breaches(&game("99 1 1 100\n1 1 1\n1 1"), &[]);
    let runner = Runner { pos: Pos::ORIGIN, facing: Dir4::Down };
    assert_breaches(&Game::new(5, 1, [runner], Bounds::square(5).positions()).unwrap(), &[]);

    let side = ("allows 5 to 99", "5 이상 99 이하");
    let turns = ("allows 1 to 100", "1 이상 100 이하");
    let none = [("m, is 0", "도망자 수 m: 0"), ("h, is 0", "나무 수 h: 0")];
    assert_breaches(&game("3 1 1 1\n1 1 1\n1 1"), &[side]);
    assert_breaches(&game("101 1 1 101\n1 1 1\n1 1"), &[side, turns]);
    assert_breaches(&game("999 0 0 100000"), &[side, none[0], none[1], turns]);
}

/// The runner steps onto the tree, in front of the seeker.
#[test]
fn a_repeated_tree_still_hides_but_is_outside_the_contest() {
    let game = game("5 1 2 1\n1 4 2\n2 4\n2 4");
    assert_eq!(game.solve().score, 0);
    assert_breaches(&game, &[("(2, 4) is given twice", "(2, 4) 칸의 나무가 두 번")]);
}
