//! Every command reads examples with their answers, and games with no count, as it reads clean ones.

use crate::{RUDOLPH_GAME, assert_refuses, gridsim, stderr, stdout};

const TOO_WIDE: &str = "51 1 1 2 1\n1 1\n1 1 2\n";

#[test]
fn an_example_with_its_answer_is_read_with_a_note() {
    let example = format!("예제 입력 1 복사\n{RUDOLPH_GAME}예제 출력 1 복사\n3\n");
    for command in ["solve rudolph", "validate rudolph", "replay rudolph"] {
        let clean = stdout(&gridsim(command).write_stdin(RUDOLPH_GAME).assert().success());
        let pasted = gridsim(command).write_stdin(&*example).assert().success().stdout(clean);
        assert!(stderr(&pasted).contains("line 5: `예제 출력 1 복사`"), "{}", stderr(&pasted));
    }
}

#[test]
fn games_with_no_count_are_a_batch() {
    let games = [TOO_WIDE, RUDOLPH_GAME, TOO_WIDE].join("\n");
    for (command, code) in [("solve ru", 0), ("validate ru", 1), ("replay ru --game 2", 0)] {
        let counted = gridsim(command).write_stdin(format!("3\n{games}")).assert().code(code);
        gridsim(command).write_stdin(&*games).assert().code(code).stdout(stdout(&counted));
    }
    for command in ["replay ru", "replay ru --game 4"] {
        assert_refuses(gridsim(command).write_stdin(&*games), "from 1 to 3");
    }
}
