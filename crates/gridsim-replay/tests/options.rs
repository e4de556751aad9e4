//! Ranges, limits, and the user's text in a page.

mod common;

use std::io::{ErrorKind, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use common::replay;
use flate2::read::GzDecoder;
use gridsim_puzzle::Lang;
use gridsim_replay::{Format, Options, Replay, Replayable, Turns};
use itertools::Itertools;

/// One runner, one tree.
fn game(side: u32, turns: u32) -> hide_and_seek::Game {
    format!("{side} 1 1 {turns}\n1 1 1\n1 2").parse().unwrap()
}

fn turns_shown(range: &str) -> Vec<u32> {
    let text = replay(&game(5, 6), |it| it.turns = range.parse().unwrap());
    let number = |line: &str| line.strip_prefix("== Turn ")?.strip_suffix(" ==")?.parse().ok();
    text.lines().filter_map(number).collect()
}

fn refusal(game: &impl Replayable, range: &str) -> String {
    let options = Options { turns: range.parse().unwrap(), ..Options::default() };
    let error = Replay::new(game, options).unwrap_err();
    assert_ne!(error.message(Lang::Ko), error.message(Lang::En));
    error.to_string()
}

#[test]
fn a_range_includes_both_ends_and_stops_with_the_game() {
    assert_eq!(turns_shown("2..4"), [2, 3, 4]);
    assert_eq!(turns_shown("5.."), [5, 6]);
    assert_eq!(turns_shown("..2"), [1, 2]);
    assert_eq!(turns_shown("6"), [6]);
    assert_eq!(turns_shown("5..99"), [5, 6]);
    assert!(turns_shown("0").is_empty());
}

#[test]
fn what_is_no_range_is_refused() {
    for text in ["", "x", "-1", "1-3", "4..2", "1..2..3", "1.5", "99999999999"] {
        assert!(text.parse::<Turns>().is_err(), "{text}");
    }
}

#[test]
fn a_range_may_not_begin_after_the_end() {
    assert_eq!(refusal(&game(5, 6), "7.."), "there is no turn 7: this game ends in turn 6");
    assert!(refusal(&game(5, 6), "4294967295").ends_with("ends in turn 6"));
}

#[test]
fn a_long_replay_is_refused_with_a_range_that_works() {
    for (side, advice) in [(5, "1..5000"), (199, "1..101")] {
        let game = game(side, 100_000);
        assert!(refusal(&game, "1..").contains(&format!("`--turns {advice}`")));
        let options = Options { turns: advice.parse().unwrap(), ..Options::default() };
        assert!(Replay::new(&game, options).is_ok());
    }
}

#[test]
fn the_end_of_a_long_game_can_be_shown() {
    let text = replay(&game(5, 100_000), |it| it.turns = Turns::only(100_000));
    assert!(text.contains("== After turn 99999 ==") && text.contains("== Turn 100000 =="));
}

#[test]
fn a_late_turn_of_a_crowded_game_is_refused() {
    let cells = (1..=99).cartesian_product(1..=199);
    let runners = cells.map(|(row, col)| format!("{row} {col} 1")).join("\n");
    let game: hide_and_seek::Game = format!("199 19701 0 100000\n{runners}").parse().unwrap();
    // 100,000,000 moves, by the seeker and 19,701 runners.
    assert!(refusal(&game, "99999").contains("later than turn 5075"));
}

#[test]
fn a_huge_board_is_refused() {
    assert!(refusal(&game(201, 1), "1").contains("201x201 is too large"));
}

#[test]
fn a_failed_write_is_reported() {
    let replay = Replay::new(&game(5, 1), Options::default()).unwrap();
    assert_eq!(replay.write(&mut [0; 10][..]).unwrap_err().kind(), ErrorKind::WriteZero);
}

#[test]
fn a_title_stays_text() {
    let hostile = Some("</title><b>{{data}}".to_owned());
    let page = replay(&game(5, 1), |it| {
        it.format = Format::Html;
        it.title = hostile;
    });
    assert!(!page.contains("<b>"));
    assert_eq!(page.matches("&lt;/title&gt;&lt;b&gt;{{data}}").count(), 2);
}

#[test]
fn a_page_carries_the_json_replay() {
    let page = replay(&game(5, 6), |it| it.format = Format::Html);
    let (_, rest) = page.split_once("application/gzip\">").unwrap();
    let packed = BASE64_STANDARD.decode(rest.split_once('<').unwrap().0).unwrap();
    let mut lines = String::new();
    GzDecoder::new(&packed[..]).read_to_string(&mut lines).unwrap();
    let (_settings, json) = lines.split_once('\n').unwrap();
    assert_eq!(json, replay(&game(5, 6), |it| it.format = Format::Json));
}

#[test]
fn a_korean_page_has_no_english_label() {
    let page = replay(&game(5, 1), |it| {
        it.format = Format::Html;
        it.lang = Lang::Ko;
    });
    let body = page.split_once("<body>").unwrap().1.split_once("<script").unwrap().0;
    let texts = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    let labels = body.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next());
    let is_english = |text: &&str| text.is_ascii() && text.contains(char::is_alphabetic);
    assert_eq!(texts.chain(labels).filter(is_english).collect_vec(), [""; 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_text_file_is_written_in_large_pieces() {
    let writes_so_far = || -> u64 {
        let counts = std::fs::read_to_string("/proc/thread-self/io").unwrap();
        counts.lines().find_map(|line| line.strip_prefix("syscw: ")).unwrap().parse().unwrap()
    };
    let game = game(21, 200);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let before = writes_so_far();
    Replay::new(&game, Options::default()).unwrap().save(&path).unwrap();
    let writes = writes_so_far() - before;
    assert!(writes < 20, "{writes} writes");
    assert_eq!(std::fs::read_to_string(path).unwrap(), replay(&game, |_| {}));
}
