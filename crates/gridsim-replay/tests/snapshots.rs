//! Small games that bring the rules into play. Each snapshot was checked against the rule pages.

mod common;

use common::replay;
use gridsim_puzzle::Lang;
use gridsim_replay::{Format, Replayable, turn_picture};
use insta::assert_snapshot;

/// Runner 1 is blocked, 2 bounces, 3 and 4 share a tree, and 5 starts out of range.
fn hide_and_seek() -> hide_and_seek::Game {
    "5 5 1 2\n3 2 1\n3 5 1\n1 4 2\n2 3 1\n1 5 2\n2 4".parse().unwrap()
}

/// A tie for the target, a chain off the board, and a santa that runs into Rudolph.
fn rudolph() -> rudolph_rebellion::Game {
    "5 2 5 2 1\n2 2\n2 1 2\n1 3 2\n3 5 2\n4 1 1\n5 4 5".parse().unwrap()
}

/// Carrying, red, a bounce off blue, a blocked piece, and four on a cell.
fn new_game() -> new_game_2::Game {
    "4 5\n0 0 1 2\n0 0 0 0\n0 0 0 0\n0 2 0 0\n1 1 1\n1 2 1\n4 1 1\n2 3 3\n2 2 3".parse().unwrap()
}

fn in_both_languages(game: &impl Replayable) -> String {
    [Lang::En, Lang::Ko].map(|lang| replay(game, |it| it.lang = lang)).join("\n")
}

fn first_turn_as_json(game: &impl Replayable) -> String {
    replay(game, |it| {
        it.format = Format::Json;
        it.turns = "1".parse().unwrap();
    })
}

#[test]
fn text() {
    assert_snapshot!("hide_and_seek_text", in_both_languages(&hide_and_seek()));
    assert_snapshot!("rudolph_text", in_both_languages(&rudolph()));
    assert_snapshot!("new_game_text", in_both_languages(&new_game()));
}

#[test]
fn choices_come_with_their_reasons() {
    let game: rudolph_rebellion::Game =
        "9 1 5 1 1\n5 5\n1 5 1\n2 5 2\n3 5 8\n4 1 4\n5 2 4".parse().unwrap();
    let text = replay(&game, |_| {});
    for reason in [
        "3 and 2 are both at distance 9, and 3 has the same row and the larger column",
        "Santa 1 stays: santa 2 is on the only cell nearer to Rudolph",
        "Santa 4 steps right to (1, 5): santa 5 blocks the step down",
    ] {
        assert!(text.contains(reason), "{reason}\n{text}");
    }
}

#[test]
fn json() {
    assert_snapshot!("hide_and_seek_json", first_turn_as_json(&hide_and_seek()));
    assert_snapshot!("rudolph_json", first_turn_as_json(&rudolph()));
    assert_snapshot!("new_game_json", first_turn_as_json(&new_game()));
}

#[test]
fn cropped_text() {
    let game: rudolph_rebellion::Game = "50 1 1 3 1\n40 45\n1 41 46".parse().unwrap();
    assert_snapshot!(replay(&game, |it| it.width = Some(40)));
}

#[test]
fn picture() {
    let picture = turn_picture(&rudolph(), 1, Some("off-board"), Lang::En).unwrap();
    assert_snapshot!(anstream::adapter::strip_str(&picture));
}
