//! `judge --no-shrink`: the report is about the user's very game.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::Value;

use crate::{gridsim, root, stderr, stdout};

fn judge(folder: &Path, problem: &str, game: &str, flags: &str) -> assert_cmd::Command {
    fs::write(folder.join("mine.txt"), game).unwrap();
    let mut judge = gridsim(&format!("judge {problem} --cases mine.txt --no-shrink{flags}"));
    judge.current_dir(folder).env("TMPDIR", folder).env("TMP", folder);
    judge
}

#[test]
fn a_long_game_is_kept_whole_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), r#"fn main() { println!("-7") }"#).unwrap();
    let runners = (1..=45).map(|col| format!("1 {col} 1\n")).join("");
    let game = format!("45 45 1 3\n{runners}2 2\n");
    let text = stdout(&judge(folder.path(), "hide", &game, " a.rs").assert().code(1));
    let files = fs::read_dir(folder.path()).unwrap().map(|it| it.unwrap().path());
    let saved = files.filter(|it| it.is_dir()).exactly_one().ok().unwrap();
    let saved = saved.join("hide-and-seek-1.in");
    assert_eq!(fs::read_to_string(&saved).unwrap(), game);
    assert!(text.contains(saved.to_str().unwrap()) && !text.contains("1 45 1"), "{text}");
}

#[test]
#[ignore = "needs Python"]
fn a_game_with_no_trees_gets_its_own_wrong_move() {
    let folder = tempfile::tempdir().unwrap();
    let right = fs::read_to_string(root().join("fixtures/programs/hide-and-seek/board.py"));
    fs::write(folder.path().join("a.py"), right.unwrap().replace("> 3:", "> 2:")).unwrap();
    // Runner 1 is at distance 3 and steps into sight. The others change nothing.
    let game = "9 3 0 2\n3 6 2\n9 9 2\n1 1 1\n";
    let judged = judge(folder.path(), "hide", game, " --json a.py").assert().code(1);
    assert!(stderr(&judged).contains("outside the contest's limits"));
    let report: Value = serde_json::from_str(&stdout(&judged)).unwrap();
    assert_eq!((&report["input"], &report["expected"]), (&game.into(), &"1\n".into()));
    assert_eq!(report["divergence"]["turn"], 1);
    let excerpt = report["excerpt"].as_array().unwrap();
    assert!(excerpt.iter().any(|it| it["text"].as_str().unwrap().ends_with("> 2:")), "{report}");
}
