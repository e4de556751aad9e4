//! Escape codes in a file name or an argument never reach the terminal.

use std::fs;

use crate::{RUDOLPH_GAME, gridsim, stderr, stdout};

/// It would set the title, clear the screen in two ways, go back to the start of the line, and turn
/// the writing round.
const NAME: &str = "a\x1b]0;title\x07\x1b[2J\u{9b}2J\rb\u{202e}c";

#[test]
fn errors_and_notes_hold_no_control_character() {
    for arguments in [
        "@",
        "solve @",
        "solve ru @",
        "solve ru --@",
        "solve ru --threads @",
        "rules ru @",
        "gen ru --profile @",
        "replay ru --format @",
        "judge ru @.py",
        "judge ru -- @",
        "judge ru --cases @ -- true",
    ] {
        for lang in ["en", "ko"] {
            let mut command = gridsim(&format!("--lang {lang}"));
            command.args(arguments.split(' ').map(|word| word.replace('@', NAME)));
            let report = stderr(&command.env("CLICOLOR_FORCE", "1").assert().code(2));
            assert!(!report.contains(|it: char| it.is_control() && it != '\n'), "{report:?}");
            assert!(!report.contains('\u{202e}'), "{report:?}");
        }
    }
}

#[test]
fn results_do_not_quote_them() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(NAME);
    fs::write(&path, RUDOLPH_GAME).unwrap();
    let mut page = gridsim("replay ru --format html");
    page.arg(&path);
    let mut judge = gridsim("judge ru --games 1 --save");
    judge.arg(path.with_extension("saved")).args(["--", "echo", "0"]);
    for mut command in [page, judge] {
        // Colour is forced, so that nothing is stripped as it would be for a pipe.
        let result = stdout(&command.env("CLICOLOR_FORCE", "1").assert());
        assert!(!result.is_empty() && !result.contains("\x1b]"), "{result:?}");
    }
}

#[test]
fn no_part_of_a_report_turns_the_writing_round() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a\u{202e}b.rs");
    for body in [r#"print!("1\u{202e}2")"#, r#"panic!("1\u{202e}2")"#, "oops(\"\u{202e}\")"] {
        fs::write(&source, format!("fn main() {{ {body} }}")).unwrap();
        let mut judge = gridsim("judge ru --games 1 --save");
        let run = judge.arg(source.with_extension("saved")).arg(&source).assert().code(1);
        let report = stdout(&run) + &stderr(&run);
        assert!(report.contains(r"\u{202e}") && !report.contains('\u{202e}'), "{report:?}");
    }
}

#[test]
fn an_invisible_character_is_shown_as_an_escape() {
    let report = stderr(&gridsim("solve ru a\u{202e}ni.in").assert().code(2));
    assert!(report.contains(r"a\u{202e}ni.in"), "{report:?}");
    let report = stdout(&gridsim("judge ru --games 1 -- echo 1\u{202e}2").assert().code(1));
    assert!(report.contains(r"1\u{202e}2"), "{report:?}");
}
