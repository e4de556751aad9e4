//! `judge`: exit codes, and the files that it reads and writes.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{BINARY, RUDOLPH_GAME, assert_refuses, gridsim, stderr, stdout};

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn judge_in(folder: &TempDir, arguments: &str) -> assert_cmd::Command {
    let mut command = gridsim(&format!("judge rudolph {arguments}"));
    command.current_dir(folder.path());
    command
}

fn judge_cases(folder: &TempDir, cases: &str) -> assert_cmd::Command {
    let mut judge = judge_in(folder, &format!("--json --games 0 --cases {cases} --"));
    judge.args([BINARY, "solve", "rudolph"]);
    judge
}

fn json(command: &mut assert_cmd::Command, code: i32) -> Value {
    serde_json::from_str(&stdout(&command.assert().code(code))).unwrap()
}

#[test]
fn own_cases_run_beside_the_aimed_games() {
    let too_wide = "51 1 1 2 1\n1 1\n1 1 2";
    let folder = folder_with(&[("a.in", RUDOLPH_GAME), ("a.out", "3 \r\n"), ("b.in", too_wide)]);
    let mut judge = judge_in(&folder, "--json --games 5 --cases . --");
    judge.args([BINARY, "solve", "rudolph"]);
    assert_eq!(json(&mut judge, 0)["games_run"], 6);
    assert!(stderr(&judge.assert()).contains("b.in"));

    fs::write(folder.path().join("a.out"), "4").unwrap();
    assert_refuses(&mut judge, "a.out");
}

#[test]
fn cases_are_a_file_a_paste_or_a_folder_of_any_naming() {
    let folder = folder_with(&[
        ("input1.txt", RUDOLPH_GAME),
        ("output1.txt", "\u{feff}3\r\n\u{1a}"),
        ("hide-and-seek-1.in", "5 1 1 1\n2 3 1\n5 5\n"),
    ]);
    let judge = |cases: &str| {
        let mut judge = judge_cases(&folder, cases);
        judge.write_stdin(RUDOLPH_GAME);
        judge
    };
    for cases in ["input1.txt", "-", "."] {
        assert_eq!(json(&mut judge(cases), 0)["games_run"], 1, "{cases}");
    }
    assert!(stderr(&judge(".").assert()).contains("a game of hide-and-seek"));
    assert_refuses(&mut judge("hide-and-seek-1.in"), "hide-and-seek-1.in:1");
    fs::write(folder.path().join("output1.txt"), "4").unwrap();
    assert_refuses(&mut judge("."), "output1.txt");
}

#[test]
fn hidden_files_among_the_cases_are_passed_over() {
    let junk = "\0\u{5}\u{16}\u{7}Mac OS X";
    let files = [("a.in", RUDOLPH_GAME), ("._a.in", junk), (".#a.in", junk), ("~$input.txt", junk)];
    let folder = folder_with(&files);
    assert_eq!(json(&mut judge_cases(&folder, "."), 0)["games_run"], 1);
    fs::write(folder.path().join(".mine.in"), RUDOLPH_GAME).unwrap();
    assert_eq!(json(&mut judge_cases(&folder, ".mine.in"), 0)["games_run"], 1);
}

#[test]
fn cases_may_be_pasted_examples_with_no_count() {
    let examples = format!("{RUDOLPH_GAME}예제 출력 1\n3\n예제 입력 2\n5 1 1 1 1\n1 1\n1 1 2\n");
    for answers in ["3\n2\n", "#1 3\n#2 2\n", "예제 출력\r\n3\r\n2\r\n"] {
        let folder = folder_with(&[("a.in", &examples), ("a.out", answers)]);
        let note = stderr(&judge_cases(&folder, ".").assert().success());
        assert!(note.contains("`예제 출력 1`"), "{note}");
    }
    let folder = folder_with(&[("a.in", &examples), ("a.out", "3\n")]);
    assert_refuses(&mut judge_cases(&folder, "."), "a.out");
}

#[test]
fn a_huge_case_or_answer_is_refused_unread() {
    for huge in ["a.in", "a.out"] {
        let folder = folder_with(&[("a.in", RUDOLPH_GAME)]);
        fs::File::create(folder.path().join(huge)).unwrap().set_len((64 << 20) + 1).unwrap();
        let reason = format!("{huge}\" is too large: a file may have at most 64 MiB");
        assert_refuses(&mut judge_cases(&folder, "."), &reason);
    }
    let padded = format!("{RUDOLPH_GAME}{}\n", " ".repeat(1 << 20));
    assert_refuses(judge_cases(&folder_with(&[]), "-").write_stdin(padded.repeat(65)), "64 MiB");
}

#[test]
fn the_form_and_the_input_file_can_be_given() {
    let folder = folder_with(&[]);
    let judge = |flags: &str| {
        let mut judge = judge_in(&folder, &format!("--json --games 2 {flags} --"));
        judge.args([BINARY, "solve", "rudolph", "res/in.txt"]);
        judge
    };
    let unserved = json(&mut judge(""), 1);
    assert!(unserved["notes"][0].as_str().unwrap().contains("--input-file"), "{unserved}");
    assert_eq!(json(&mut judge("--input-file res/in.txt"), 0)["games_run"], 2);
    assert_eq!(json(&mut judge("--input-file res/in.txt --form batch"), 0)["games_run"], 4);
    assert_refuses(&mut judge("--input-file ../in.txt"), "leads outside");
}

#[test]
fn a_failure_is_saved_replayed_and_run_again() {
    let folder = folder_with(&[("내 풀이.rs", r#"fn main() { println!("1") }"#)]);
    let mut judge = judge_in(&folder, "--save kept --html page.html");
    let text = stdout(&judge.arg("내 풀이.rs").assert().code(1));
    let (slash, quote) = if cfg!(windows) { ('\\', '"') } else { ('/', '\'') };
    let replay = format!("gridsim replay rudolph-rebellion kept{slash}rudolph-rebellion-1.in");
    assert!(text.contains(&replay), "{text}");
    assert!(text.contains(&format!("--html page.html {quote}내 풀이.rs{quote}")), "{text}");
    assert!(fs::read_to_string(folder.path().join("page.html")).unwrap().contains("<canvas"));

    let kept = |ending| folder.path().join("kept/rudolph-rebellion-1").with_extension(ending);
    gridsim("solve rudolph").arg(kept("in")).assert().stdout(fs::read(kept("out")).unwrap());
    let again = json(judge_in(&folder, "--json --games 0 --cases kept").arg("내 풀이.rs"), 1);
    assert_eq!((&again["verdict"], &again["games_run"]), (&"wrong-answer".into(), &1.into()));
}

#[test]
fn the_replay_command_keeps_a_language_that_was_given() {
    let folder = folder_with(&[("a.rs", r#"fn main() { println!("1") }"#)]);
    for (flag, kept) in [("--lang ko", "--lang ko "), ("--lang=en", "--lang en "), ("", "")] {
        let text = stdout(&judge_in(&folder, &format!("{flag} --save kept a.rs")).assert().code(1));
        assert!(text.contains(&format!("replay rudolph-rebellion {kept}kept")), "{text}");
    }
}

#[test]
fn a_huge_source_is_refused_unread() {
    let folder = folder_with(&[]);
    for name in ["a.py", "a.cpp", "a.java", "a.rs"] {
        fs::File::create(folder.path().join(name)).unwrap().set_len(300 << 20).unwrap();
        let reason = format!("{name} is too large for a source: the limit is 1 MiB");
        assert_refuses(&mut judge_in(&folder, name), &reason);
    }
}

#[test]
fn a_compile_error_is_the_programs_failure() {
    let report = json(&mut judge_in(&folder_with(&[("a.rs", "fn main() {")]), "a.rs --json"), 1);
    assert_eq!((&report["verdict"], &report["games_run"]), (&"compile-error".into(), &0.into()));
}

#[test]
fn what_cannot_be_judged_is_our_failure() {
    let folder = folder_with(&[("a.cpp", "int main() {}")]);
    assert_refuses(judge_in(&folder, "a.cpp").env("PATH", ""), "g++");
    assert_refuses(&mut judge_in(&folder, "missing.py"), "missing.py");
    assert_refuses(&mut judge_in(&folder, "a.cpp --html a.cpp"), "is the input");
}
