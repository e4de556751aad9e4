//! What a report says of a program's own variables.

use gridsim_exec::Options;
use gridsim_judge::Verdict;
use gridsim_testkit::programs::edited;

use crate::edited::{FIRST_LINE, HIDE, LAST_LINE, NEW_GAME, RUDOLPH, source, with_edits};

const ONE_PER_CELL: (&str, &str) = ("count += len(board[x][y])", "count += bool(board[x][y])");

#[test]
#[ignore = "needs Python"]
fn a_wrong_score_is_told_with_the_line_that_wrote_it() {
    let told = with_edits(HIDE, "board.py", &[ONE_PER_CELL]);
    told.says("answer is 1. The seeker should have a score of 2.");
    assert_eq!(told.variable, Some(("answer".into(), Some(102))));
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

#[test]
#[ignore = "needs Python"]
fn trees_that_are_read_wrongly_are_wrong_at_the_start() {
    let told = with_edits(HIDE, "board.py", &[("tree[r - 1][c - 1]", "tree[c - 1][r - 1]")]);
    told.says("wrong before the first turn").shows("tree[c - 1][r - 1] = True");
    assert!(told.variable.is_some_and(|(name, _)| name.starts_with("tree[")));
}

#[test]
#[ignore = "needs Python"]
fn cells_that_are_one_list_are_told_as_that() {
    let cells = "[[[] for _ in range(n)] for _ in range(n)]";
    for shared in ["[[[]] * n for _ in range(n)]", "[[[] for _ in range(n)]] * n"] {
        let told = with_edits(NEW_GAME, "board.py", &[(cells, shared)]);
        told.finds("shared-list").does_not_say("no loop runs").shows(shared);
    }
}

#[test]
#[ignore = "needs Python"]
fn half_of_a_pair_is_told_with_the_line_that_wrote_it() {
    let edit = ("        pos[s] = (x, y)\n\n\nfor", "        pos[s] = (x, pos[s][1])\n\n\nfor");
    let told = with_edits(RUDOLPH, "board.py", &[edit]);
    told.shows("pos[s] = (x, pos[s][1])");
    told.does_not_say("No line changed it");
}

#[test]
#[ignore = "needs g++ and Java"]
fn a_write_in_a_condition_is_put_on_its_own_line() {
    let in_cpp = ("chess[id].x = nx;", "if ((chess[id].x = i == 1 ? x : nx) > N) return;");
    let in_java =
        ("row[id] = r;", "if ((row[id] = turn > 0 && r == 2 && c == 2 ? 1 : r) > N) return;");
    for (base, edit) in [("solution.cpp", in_cpp), ("Solution.java", in_java)] {
        let told = with_edits(NEW_GAME, base, &[edit]);
        assert_eq!(
            told.variable.clone().unwrap().1,
            Some(told.shows(edit.1).line),
            "{}",
            told.text
        );
    }
}

#[test]
#[ignore = "needs Java"]
fn a_local_that_has_ended_does_not_hide_a_static() {
    let local = "{ int[] row = new int[K]; row[0] = 7; }\nwhile (++turn <= 1000) {";
    let edits = [("while (++turn <= 1000) {", local), ("== 1 ? moving", "== 3 ? moving")];
    let told = with_edits(NEW_GAME, "Solution.java", &edits);
    assert!(told.variable.clone().unwrap().0.starts_with("stack["), "{}", told.text);
    assert_eq!(told.rules[0], "red");
}

#[test]
#[ignore = "needs Java"]
fn a_local_that_changes_in_a_condition_is_seen_as_it_is() {
    let edits = [
        ("static int N, K, turn;", "static int N, K;"),
        ("            turn = 0;\n", ""),
        ("while (++turn <= 1000) {", "int turn = 0;\nwhile (++turn <= 1000) {"),
        (">= 4) return turn;", ">= 4) return turn + 1;"),
    ];
    let told = with_edits(NEW_GAME, "Solution.java", &edits);
    assert_eq!(told.says("Only the output is wrong").variable, None);
    let values = &told.shows("return turn + 1;").values;
    let (_, turn) = values.iter().find(|(name, _)| name == "turn").unwrap();
    told.says(&format!("Expected: #1 {turn} "));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_reads_by_fileinput_is_watched() {
    let reading = format!("import fileinput\ninput = fileinput.input().readline\n{FIRST_LINE}");
    let told = with_edits(HIDE, "board.py", &[(FIRST_LINE, &reading), ("> 3:", "> 2:")]);
    assert_eq!((told.finding, told.rules[0]), (Some("divergence"), "runner-range"));
}
