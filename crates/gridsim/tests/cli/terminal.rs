//! Games that are typed or pasted on a terminal, which is never closed.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::{BINARY, RUDOLPH_GAME, gridsim, stderr};

/// The keyboard, and `gridsim solve` reading it, with `pasted` there already.
fn solve_on_a_terminal(pasted: &str) -> (File, Child) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    keyboard.write_all(pasted.as_bytes()).unwrap();
    // A command that waits for more fails the test, in place of hanging it.
    let mut solve = Command::new("timeout");
    solve.args(["30", BINARY, "solve", "rudolph", "--lang=en"]);
    (keyboard, solve.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

#[test]
fn a_pasted_line_too_many_is_the_same_error_as_in_a_file() {
    let extra = format!("{RUDOLPH_GAME}2 4 4\n");
    let after_a_gap = format!("{RUDOLPH_GAME}\n2 4 4\n");
    for pasted in [format!("1\n{extra}"), format!("2\n{extra}{RUDOLPH_GAME}"), extra, after_a_gap] {
        let piped = stderr(&gridsim("solve rudolph").write_stdin(&*pasted).assert().code(2));
        let (_keyboard, solve) = solve_on_a_terminal(&pasted);
        let output = solve.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(2), &b""[..]), "{pasted}");
        assert!(String::from_utf8(output.stderr).unwrap().ends_with(&piped), "{piped}");
    }
}

#[test]
fn a_whole_game_is_answered_at_once() {
    for ending in ["", "\n \n", "```\n", "예제 출력 1\n3\n", "Output\n"] {
        let (_keyboard, solve) = solve_on_a_terminal(&format!("{RUDOLPH_GAME}{ending}"));
        assert_eq!(solve.wait_with_output().unwrap().stdout, b"3\n", "{ending:?}");
    }
}

#[test]
fn pasted_games_need_no_count() {
    let (_keyboard, solve) = solve_on_a_terminal(&[RUDOLPH_GAME; 2].join("\n"));
    assert_eq!(solve.wait_with_output().unwrap().stdout, b"#1 3\n#2 3\n");
}

#[test]
fn each_game_of_a_typed_batch_is_answered_before_the_next() {
    let (mut keyboard, mut solve) = solve_on_a_terminal("3\n");
    let mut answers = BufReader::new(solve.stdout.take().unwrap()).lines();
    for number in 1..=3 {
        keyboard.write_all(RUDOLPH_GAME.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap().trim_end(), format!("#{number} 3"));
    }
    assert!(solve.wait().unwrap().success());
}
