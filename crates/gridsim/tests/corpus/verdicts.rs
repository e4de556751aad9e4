//! Right programs with odd habits are accepted, and wrong ones with rare slips are not.

use gridsim_exec::Options;
use gridsim_judge::Verdict;
use gridsim_testkit::programs::edited;

use crate::edited::{FIRST_LINE, HIDE, LAST_LINE, NEW_GAME, with_edits, with_games};

const MAIN: &str = "int main() {";

#[test]
#[ignore = "needs g++"]
fn a_facing_lost_in_one_kind_of_block_is_found() {
    let last_line = "if (behind == 1) moveRed(x, y, bx, by, pos);";
    let off = |x, y| format!("({x} < 1 || {y} < 1 || {x} > N || {y} > N)");
    let [edge_ahead, edge_behind] = [off("nx", "ny"), off("bx", "by")];
    let sides = [
        format!("!{edge_ahead} && {edge_behind}"),
        edge_ahead.clone(),
        format!("!{edge_ahead} && !{edge_behind}"),
        "MAP[x][y] == 1".to_owned(),
        "pos > 0".to_owned(),
    ];
    for condition in sides.into_iter().chain((1..=4).map(|way| format!("d == {way}"))) {
        let slip = format!("{last_line} if (behind == 2 && {condition}) chess[num].dir = d;");
        let told = with_edits(NEW_GAME, "solution.cpp", &[(last_line, &slip)]);
        assert_eq!(told.verdict, Verdict::WrongAnswer, "{condition}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_string_keeps_its_value_though_it_may_be_a_path() {
    let first = format!("S = '/'\nif len(S) > 1: open(S + 'log.txt', 'w')\n{FIRST_LINE}");
    let last = "print(answer if S == '/' else -1)";
    with_edits(HIDE, "board.py", &[(FIRST_LINE, &first), (LAST_LINE, last)]).is_accepted();
}

const READS_IF_THERE: &str = "import os, sys, time\nP = '/home/me/input.txt'\n\
                              if os.path.exists(P): sys.stdin = open(P)";

#[test]
#[ignore = "needs Python"]
fn a_slow_start_is_no_failure_to_read() {
    let first = format!("{READS_IF_THERE}\ntime.sleep(1.1)\n{FIRST_LINE}");
    let text = edited(HIDE, "board.py", &[(FIRST_LINE, &first)]);
    with_games(HIDE, "a.py", &text, Options::default(), 4).is_accepted();
}

#[test]
#[ignore = "needs Python and g++"]
fn a_crash_before_the_input_is_read_is_a_crash() {
    let first = format!("import nosuchmodule\n{READS_IF_THERE}\n{FIRST_LINE}");
    with_edits(HIDE, "board.py", &[(FIRST_LINE, &first)])
        .finds("crash")
        .says("ModuleNotFoundError");

    let endless = "int open(int a, int b) { volatile int pad[99] = {a}; return open(a + 1, b) + pad[b]; }\n\
                   int main() { open(0, 0);";
    with_edits(NEW_GAME, "solution.cpp", &[(MAIN, endless)]).finds("crash").says("stack-overflow");
}

#[test]
#[ignore = "needs g++"]
fn a_large_stack_is_accepted_with_a_note() {
    let array = "int main() { volatile char big[10 << 20]; for (int i = 0; i < 10 << 20; i += 999) big[i] = 1;";
    let recursion = "int down(int n) { volatile int pad[9] = {n}; return n ? down(n - 1) + pad[1] : 0; }\n\
                     int main() { if (down(300000)) return 1;";
    for main in [array, recursion] {
        with_edits(NEW_GAME, "solution.cpp", &[(MAIN, main)]).is_accepted().says("stack of 1 MB");
    }
}

#[test]
#[ignore = "needs g++"]
fn it_is_built_as_baekjoon_builds_it() {
    let quiet = "typedef long long __int64;\nint main() {\n#ifndef BOJ\ncout << 1;\n#endif";
    let told = with_edits(NEW_GAME, "solution.cpp", &[(MAIN, quiet)]);
    told.is_accepted().says("Peak memory").says("The contest allows 0.5 s and 512 MB");
    assert!(!told.text.contains("Note:"), "{}", told.text);
}

#[test]
#[ignore = "needs g++"]
fn what_baekjoon_would_refuse_is_noted() {
    let scanf_s = [("cin >> N >> K;", r#"scanf_s("%d %d", &N, &K);"#)];
    with_edits(NEW_GAME, "solution.cpp", &scanf_s).is_accepted().says("scanf_s of Visual C++");
    let size = [(MAIN, "int size;\nint main() { size = 1;")];
    with_edits(NEW_GAME, "solution.cpp", &size).is_accepted().says("as C++14 but not as C++17");
}
