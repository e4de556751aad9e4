//! A batch whose writer takes its time.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::{BINARY, RUDOLPH_GAME};

/// Four pieces in a row, which stack up in the first turn.
const NEW_GAME: &str = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 1\n";

struct Solve {
    child: Child,
    answers: Receiver<String>,
}

impl Solve {
    fn start(problem: &str, threads: &str) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["solve", problem, "--threads", threads, "--lang=en"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
        Self { child, answers }
    }

    fn send(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    #[track_caller]
    fn assert_answers(&self, number: usize, answer: &str) {
        let line = self.answers.recv_timeout(Duration::from_secs(30));
        assert_eq!(line, Ok(format!("#{number} {answer}")));
    }

    /// Closes the pipe, and gives the exit code and standard error.
    fn finish(self) -> (Option<i32>, String) {
        let output = self.child.wait_with_output().unwrap();
        assert_eq!(self.answers.recv().ok(), None);
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    }
}

/// New Game 2 plays many games at once, and a long batch is cut into pieces: neither may hold back.
#[test]
fn each_answer_comes_when_its_game_is_complete() {
    for (problem, game, answer) in [("rudolph", RUDOLPH_GAME, "3"), ("new", NEW_GAME, "1")] {
        for (count, threads) in [("300\n", "1"), ("300\n", "3"), ("", "3")] {
            let mut solve = Solve::start(problem, threads);
            solve.send(count);
            let text = game.repeat(300);
            let (mut sent, mut answered) = (0, 0);
            // The writer stops between games, in a first line, and before a last line's end.
            for (games, bytes) in [(2, 0), (3, 0), (150, 2), (290, game.len() - 1), (300, 0)] {
                let end = games * game.len() + bytes;
                solve.send(&text[sent..end]);
                (answered + 1..=games).for_each(|number| solve.assert_answers(number, answer));
                (sent, answered) = (end, games);
            }
            assert_eq!(solve.finish(), (Some(0), String::new()));
        }
    }
}

#[test]
fn a_writer_that_never_pauses_for_long_is_answered_too() {
    let mut solve = Solve::start("rudolph", "3");
    solve.send("1000\n");
    let answer = RUDOLPH_GAME.repeat(999).split_inclusive('\n').find_map(|line| {
        solve.send(line);
        solve.answers.recv_timeout(Duration::from_millis(10)).ok()
    });
    assert_eq!(answer.as_deref(), Some("#1 3"));
    solve.child.wait_with_output().unwrap();
}

#[test]
fn an_error_shows_its_whole_line() {
    let mut solve = Solve::start("rudolph", "3");
    solve.send(&format!("100\n{RUDOLPH_GAME}5 1 x "));
    solve.assert_answers(1, "3");
    thread::sleep(Duration::from_millis(300));
    solve.send("2 1\n");
    let (code, error) = solve.finish();
    assert_eq!(code, Some(2));
    assert!(error.contains("game 2: ") && error.contains("5 | 5 1 x 2 1\n"), "{error}");
}

#[test]
fn a_line_too_many_is_an_error_however_late_it_comes() {
    for count in [1, 2] {
        let mut solve = Solve::start("rudolph", "3");
        solve.send(&format!("{count}\n{RUDOLPH_GAME}"));
        solve.assert_answers(1, "3");
        solve.send("2 4 4\n");
        let (code, error) = solve.finish();
        assert_eq!(code, Some(2));
        assert!(error.contains("game 1: the game is already complete"), "{error}");
    }
}
