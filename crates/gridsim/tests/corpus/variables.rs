//! What a report says of a program's own variables.

use gridsim_exec::Options;
use gridsim_judge::Verdict;
use gridsim_testkit::programs::edited;

use crate::edited::{FIRST_LINE, HIDE, LAST_LINE, NEW_GAME, source, with_edits};

const ONE_PER_CELL: (&str, &str) = ("count += len(board[x][y])", "count += bool(board[x][y])");

#[test]
#[ignore = "needs Python"]
fn a_wrong_score_is_told_with_the_line_that_wrote_it() {
    let told = with_edits(HIDE, "board.py", &[ONE_PER_CELL]);
    told.says("answer is 1. The seeker should have a score of 2.");
    told.says("Last written on line 102: answer += t * catch()");
    assert_eq!((told.finding, told.rules[0]), (Some("divergence"), "catch"));
}

#[test]
#[ignore = "needs Python"]
fn right_variables_point_to_the_output() {
    let told = with_edits(HIDE, "board.py", &[(LAST_LINE, "print(answer % 7)")]);
    told.says("is right to the end of the game. Only the output is wrong");
}

#[test]
#[ignore = "needs Python"]
fn a_hang_is_told_with_its_loop() {
    let endless = format!("{FIRST_LINE}\nwhile m == 2:\n    h += 0");
    let options =
        Options { time_limit: Some(std::time::Duration::from_secs(1)), ..Options::default() };
    let told = source(HIDE, "a.py", &edited(HIDE, "board.py", &[(FIRST_LINE, &endless)]), options);
    assert_eq!(told.says("still in the loop on line 3: while m == 2:").verdict, Verdict::TimeLimit);
}

#[test]
#[ignore = "needs g++"]
fn a_probe_that_does_not_build_changes_no_verdict() {
    let clash = ("int main() {", "int gridsim_lap;\nint main() {");
    with_edits(NEW_GAME, "solution.cpp", &[clash]).is_accepted();
    let told = with_edits(NEW_GAME, "solution.cpp", &[clash, (">= 4", "> 4")]);
    assert_eq!(told.says("rests on outputs alone, not on its variables").rules[0], "four");
}
