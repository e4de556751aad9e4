//! A replay never replaces a game, an answer or a program.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::{BINARY, PROBLEMS, RUDOLPH_GAME, assert_refuses};

const FILES: [(&str, &str); 6] = [
    ("g.in", RUDOLPH_GAME),
    ("g.out", "3\n"),
    ("my.sh", "echo 0\n"),
    ("helper.py", "SIDE = 5\n"),
    ("script", "echo 0\n"),
    ("titled.txt", "예제 입력\n5 1 1 2 1\n1 1\n1 1 2\n"),
];

/// `$0` is gridsim.
fn shell(folder: &TempDir, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, BINARY]).current_dir(folder.path()).env("LANGUAGE", "en");
    shell
}

#[test]
fn a_users_file_is_kept_however_it_is_used() {
    for script in [
        "$0 replay ru -o g.in < g.in",
        "cat g.in | $0 replay ru -o g.in",
        "ln g.in hard && $0 replay ru g.in -o hard",
        "ln -s g.in soft && $0 replay ru -o soft < g.in",
        "cat titled.txt | $0 replay ru -o titled.txt",
        "$0 judge new --html script -- sh -c 'cat | sh ./script'",
        "$0 judge new --html my.sh -- sh my.sh",
        "$0 judge new --html my.sh -- sh -c '. ./m*.sh'",
        "$0 judge new --html my.sh -- echo --script=my.sh",
        "$0 judge new --html helper.py -- sh my.sh",
        "$0 judge ru --cases . --html g.in -- sh my.sh",
        "$0 judge ru --cases . --html g.out -- sh my.sh",
        "$0 judge ru --cases - --html g.in -- sh my.sh < g.in",
    ] {
        let folder = tempfile::tempdir().unwrap();
        FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        assert_refuses(&mut shell(&folder, &script.replace("$0", r#""$0""#)), "is the input");
        for (name, text) in FILES {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text, "{script}");
        }
    }
}

#[test]
fn a_game_that_cannot_be_read_is_kept() {
    // Full-width spaces in CP949, no-break spaces in Windows-1252, and a game cut short in UTF-8.
    let games: [&[u8]; 3] = [
        b"5\xa1\xa11 1 2 1\n1 1\n1 1 2\n",
        b"5\xa01 1 2 1\n1 1\n1 1 2\n",
        "\u{feff}5\u{3000}1 1".as_bytes(),
    ];
    for game in games {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, game).unwrap();
        let script = r#""$0" gen ru | "$0" replay ru -o game.txt"#;
        assert_refuses(&mut shell(&folder, script), "is the input");
        assert_eq!(fs::read(&path).unwrap(), game);
    }
}

#[test]
fn a_page_does_not_replace_the_game_that_was_just_saved() {
    let folder = tempfile::tempdir().unwrap();
    let judge = r#""$0" judge new --games 5 --save . --html new-game-2-1.in -- echo 0"#;
    shell(&folder, judge).assert().code(2);
    shell(&folder, r#""$0" solve new new-game-2-1.in"#).assert().success();
}

#[test]
fn any_other_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old");
    let mut old = b"old notes".to_vec();
    fs::write(&path, &old).unwrap();
    for problem in PROBLEMS {
        for flags in ["", "--lang ko", "--format json", "--format html"] {
            let replay = format!(
                r#""$0" gen {problem} --profile tiny | "$0" replay {problem} {flags} -o old"#
            );
            shell(&folder, &replay).assert().success();
            let new = fs::read(&path).unwrap();
            assert_ne!(new, old, "{replay}");
            old = new;
        }
    }
    shell(&folder, r#""$0" judge new --games 5 --html old -- echo 0"#).assert().code(1);
    assert_ne!(fs::read(&path).unwrap(), old);
}
