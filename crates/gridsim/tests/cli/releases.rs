//! What an earlier release stored still works.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::{BINARY, PROBLEMS, gridsim, root, stdout};

/// The wording of these may improve.
const SENTENCES: [&str; 2] = ["text", "name"];

fn stored(path: &str) -> PathBuf {
    root().join("fixtures/releases/493baf1").join(path)
}

fn json_lines(text: &str) -> Value {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

/// `new` may have more fields than `old`, and nothing else may differ.
fn assert_holds(new: &Value, old: &Value, place: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (field, old) in old {
                let place = format!("{place}.{field}");
                let new = new.get(field).unwrap_or_else(|| panic!("{place} is gone"));
                if SENTENCES.contains(&field.as_str()) {
                    assert!(new.is_string(), "{place}");
                } else {
                    assert_holds(new, old, &place);
                }
            }
        }
        (Value::Array(new), Value::Array(old)) => {
            assert_eq!(new.len(), old.len(), "{place}");
            for (index, (new, old)) in new.iter().zip(old).enumerate() {
                assert_holds(new, old, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

#[test]
fn a_json_replay_keeps_every_field_and_value() {
    for problem in PROBLEMS {
        let game = stored(&format!("replays/{problem}.in"));
        let old = fs::read_to_string(game.with_extension("json")).unwrap();
        let new = stdout(&gridsim(&format!("replay {problem} --format json")).arg(game).assert());
        assert_holds(&json_lines(&new), &json_lines(&old), problem);
    }
}

#[test]
fn an_old_replay_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    let game = stored("replays/new-game-2.in");
    for ending in ["json", "html", "txt"] {
        fs::copy(game.with_extension(ending), &path).unwrap();
        gridsim("replay new").arg(&game).arg("-o").arg(&path).assert().success();
        assert!(fs::read_to_string(&path).unwrap().contains("== Start =="), "{ending}");
    }
}

#[test]
fn a_saved_failure_is_solved_replayed_and_judged() {
    for (folder, problem) in [("single", "rudolph-rebellion"), ("batch", "hide-and-seek")] {
        let game = stored(&format!("{folder}/{problem}-1.in"));
        let answers = fs::read_to_string(game.with_extension("out")).unwrap();
        gridsim(&format!("solve {problem}")).arg(&game).assert().success().stdout(answers.clone());

        for (number, answer) in (1..).zip(answers.lines()) {
            let answer = answer.trim_start_matches(&format!("#{number} "));
            let mut replay = gridsim(&format!("replay {problem} --game {number}"));
            let text = stdout(&replay.arg(&game).assert().success());
            assert!(text.ends_with(&format!("Answer: {answer}\n")), "{text}");
        }

        let mut judge = gridsim(&format!("judge {problem} --json --games 0 --cases"));
        judge.arg(stored(folder)).args(["--", BINARY, "solve", problem]);
        let report: Value = serde_json::from_str(&stdout(&judge.assert().success())).unwrap();
        assert_eq!(report["games_run"], answers.lines().count(), "{report}");
    }
}

#[test]
fn gen_gives_the_same_bytes() {
    let digests = fs::read_to_string(stored("gen.tsv")).unwrap();
    assert_eq!(digests.lines().count(), 29);
    for row in digests.lines() {
        let (arguments, digest) = row.split_once('\t').unwrap();
        let games = stdout(&gridsim(arguments).assert().success());
        let mut crc = flate2::Crc::new();
        crc.update(games.as_bytes());
        assert_eq!(format!("{}\t{:08x}", games.len(), crc.sum()), digest, "{arguments}");
    }
}
