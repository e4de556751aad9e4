//! What is no slip in a rule is told as what it is, with the line that helps.

use std::time::Duration;

use gridsim_exec::Options;
use gridsim_judge::Verdict;
use gridsim_testkit::programs::edited;

use crate::edited::{FIRST_LINE, HIDE, LAST_LINE, NEW_GAME, source, with_edits};

#[test]
#[ignore = "needs Python"]
fn an_error_on_every_game_is_shown_with_its_line() {
    let first = format!("{FIRST_LINE}; side = nn");
    let told = with_edits(HIDE, "board.py", &[(FIRST_LINE, &first)]);
    told.finds("crash").says("NameError: name 'nn'").says("board.py:2: n, m, h, k");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_solution_to_another_problem_is_named() {
    for name in ["board.py", "solution.cpp", "Solution.java"] {
        let told = source(HIDE, name, &edited(NEW_GAME, name, &[]), Options::default());
        told.finds("wrong-problem").says("a solution to new-game-2");
    }
}

#[test]
#[ignore = "needs g++"]
fn slowness_on_the_largest_board_is_measured() {
    let edits = [
        ("#include <cstdlib>", "#include <cstdlib>\n#include <unistd.h>"),
        ("    makePath();", "    makePath();\n    if (n == 99) usleep(1200000);"),
    ];
    let options = Options { time_limit: Some(Duration::from_secs(1)), ..Options::default() };
    let told = source(HIDE, "a.cpp", &edited(HIDE, "solution.cpp", &edits), options);
    told.finds("too-slow").says("at n=99").says("times the limit of 1 s");
}

#[test]
#[ignore = "needs g++"]
fn a_small_array_is_told_with_the_size_that_overruns_it() {
    let options = Options { sanitize: true, ..Options::default() };
    for (edit, size) in
        [(("chess[10]", "chess[9]"), "K = 10"), (("MAP[13][13]", "MAP[12][12]"), "N = 12")]
    {
        let told =
            source(NEW_GAME, "a.cpp", &edited(NEW_GAME, "solution.cpp", &[edit]), options.clone());
        told.finds("too-large").says(&format!("too small for {size}")).says("a.cpp:");
    }
    let told = with_edits(HIDE, "solution.cpp", &[("runner[10000]", "runner[100]")]);
    told.finds("too-large").says("too small for m = ").says("runtime error").says("runner[i] =");
}

#[test]
#[ignore = "needs g++"]
fn a_missing_return_is_told_by_the_compilers_warning() {
    let told = with_edits(NEW_GAME, "solution.cpp", &[("void moveChess", "int moveChess")]);
    told.finds("crash").says("solution.cpp:68: warning: no return statement");
}

#[test]
#[ignore = "needs g++ and Python"]
fn chance_in_the_output_is_unsteady() {
    let edits = [
        ("#include <vector>", "#include <random>\n#include <vector>"),
        ("int main() {", "int main() { if (random_device()() % 10 == 0) return cout << 7, 0;"),
    ];
    with_edits(NEW_GAME, "solution.cpp", &edits).finds("unsteady").says("Another run:");
    let last = "import random\nprint(answer if random.random() < 0.9 else -7)";
    with_edits(HIDE, "board.py", &[(LAST_LINE, last)]).finds("unsteady");
}

#[test]
#[ignore = "needs Python"]
fn prints_in_each_turn_are_told_apart_from_a_bug() {
    let catching = "    answer += t * catch()";
    let printing = format!("{catching}\n    print(f'#{{t}} score {{answer}}')");
    with_edits(HIDE, "board.py", &[(catching, &printing)]).finds("debug-output");

    let told = with_edits(HIDE, "board.py", &[(catching, &printing), ("range(3)", "range(1, 4)")]);
    assert_eq!(told.says("debug prints too").rules[0], "sight");
}

#[test]
#[ignore = "needs Python and Java"]
fn a_crash_in_a_thread_shows_its_traceback() {
    let python =
        "import threading\ndef main():\n    print([][1])\nthreading.Thread(target=main).start()";
    let java = "class Main { public static void main(String[] a) {\nnew Thread(() -> a[1].trim()).start(); } }";
    for (name, text, error, line) in [
        ("a.py", python, "IndexError", "a.py:3: print([][1])"),
        ("a.java", java, "ArrayIndexOutOfBoundsException", "a.java:2: new Thread"),
    ] {
        let told = source(HIDE, name, text, Options::default());
        assert_eq!(told.finds("crash").says(error).says(line).verdict, Verdict::RuntimeError);
    }
}

#[test]
#[ignore = "needs Python"]
fn of_two_bugs_the_one_in_the_shown_game_is_named() {
    let edits = [
        ("        forward = True\n", "        pass\n"),
        ("count += len(board[x][y])", "count += bool(board[x][y])"),
    ];
    let told = with_edits(HIDE, "board.py", &edits);
    // On the smallest board the second lap begins in turn 48.
    let shows_a_second_lap = told.first_wrong_turn.unwrap() >= 48;
    assert!(shows_a_second_lap || !told.rules.contains(&"seeker-restart"), "{}", told.text);
    assert!(["catch", "runner-share", "seeker-restart"].contains(&told.rules[0]), "{}", told.text);
}
