//! `replay`: which game, which format, and where to.

use std::fs;

use crate::{RUDOLPH_GAME, assert_refuses, gridsim, stdout};

#[test]
fn a_game_is_picked_from_a_batch() {
    let batch = format!("2\n5 1 1 3 1\n1 1\n1 1 2\n{RUDOLPH_GAME}");
    for (game, answer) in [(1, '4'), (2, '3')] {
        let mut replay = gridsim(&format!("replay rudolph --game {game}"));
        let text = stdout(&replay.write_stdin(&*batch).assert().success());
        assert!(text.trim_end().ends_with(answer) && text.is_ascii(), "{text}");
        assert!(!text.contains('\u{1b}'), "colour is for terminals");
    }
    assert_refuses(gridsim("replay rudolph").write_stdin(&*batch), "--game");
    assert_refuses(gridsim("replay rudolph --game 3").write_stdin(&*batch), "from 1 to 2");
}

#[test]
fn the_file_ending_sets_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let json = ["a.json", "a.jsonl", "a.ndjson"].map(|name| (name, r#"{"type":"start""#));
    let pages = ["a.html", "a.htm", "b.HTM"].map(|name| (name, "<!doctype html>"));
    for (name, start) in json.into_iter().chain(pages) {
        let path = folder.path().join(name);
        let mut replay = gridsim("replay rudolph -o");
        replay.arg(&path).write_stdin(RUDOLPH_GAME).assert().success().stdout("");
        assert!(fs::read_to_string(path).unwrap().starts_with(start));
    }
}

#[test]
fn a_refusal_leaves_files_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.in");
    fs::write(&path, RUDOLPH_GAME).unwrap();
    assert_refuses(gridsim("replay rudolph").arg(&path).arg("-o").arg(&path), "is the input");
    let new = folder.path().join("new.txt");
    assert_refuses(gridsim("replay rudolph -o").arg(new).write_stdin("5 x"), "<stdin>:1:3");
    assert_eq!(fs::read_to_string(path).unwrap(), RUDOLPH_GAME);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
