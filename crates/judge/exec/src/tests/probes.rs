//! What each probe logs. Every program here plays seven turns, and no other loop runs as often.

use std::time::Duration;

use gridsim_runner::{Limits, Run, Start};
use itertools::Itertools;

use super::helpers::*;
use super::snapshot::{last_writer, logged, values_read};
use crate::limits::MIB;
use crate::prepare::prepare_as;
use crate::process::Worker;
use crate::toolchain::Variant;
use crate::{Options, Submission};

const TURNS: usize = 7;

struct Probed(Worker);

impl Probed {
    #[track_caller]
    fn new(name: &str, text: impl AsRef<[u8]>) -> Self {
        let home = Home::new();
        let submission = Submission::Source(home.write(name, text));
        Self(worker(&prepare_as(Variant::Probed, &submission, &Options::default()).unwrap().into()))
    }

    fn run(&mut self, order: &str) -> Run {
        self.0
            .run_probed(order, "", &Limits { memory: 512 * MIB, ..roomy() }, Start::Quick)
            .unwrap()
    }

    /// With a width of 5. `steps` is the end of the order.
    fn record(&mut self, steps: &str) -> Run {
        let laps = self.run("0 1 20 0 20000 0 0").log;
        let sites = laps.lines().filter_map(|line| line.strip_prefix("lap ")).collect_vec();
        let site =
            sites.iter().find(|&site| sites.iter().filter(|&it| it == site).count() == TURNS);
        self.run(&format!("{} 1 20 5 20000 {steps}", site.expect("a loop plays the turns")))
    }

    /// `values` are those after the last turn. `writer` is the line and the function that last change
    /// `followed` in the second.
    #[track_caller]
    fn assert_shows(&mut self, values: &[(&str, &str)], followed: &str, writer: &str) {
        let Run { log, stdout, stderr, .. } = self.record("0 0");
        assert_eq!(stdout.trim(), "done", "{stderr}");
        for &(variable, value) in values {
            assert_eq!(logged(&log, TURNS, variable), Some(value.into()), "{variable}");
        }
        let log = self.record(&format!("2 2 {followed}")).log;
        assert_eq!(last_writer(&log, 2).as_deref(), Some(writer), "{log}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_shows_globals_locals_and_objects() {
    let text = r#"from collections import deque, namedtuple
Cell = namedtuple("Cell", "r c")
board, where = [[[] for _ in range(2)] for _ in range(2)], {}
class Santa:
    def __init__(self): self.x, self.alive, self.friend = 0, True, self
    def push(self):
        self.x += 2
def main():
    santas, queue = [Santa(), Santa()], deque()
    for turn in range(7):
        santas[1].push()
        where[(1, 2)] = Cell(turn, -1)
        board[0][1] = [turn, 9]
        queue.appendleft("a b")
    print("done")
main()"#;
    let values = [
        ("santas[1].x", "14"),
        ("santas[0].alive", "True"),
        ("where[(1, 2)].c", "-1"),
        ("board[0][1]", "[6, 9]"),
        ("queue[0]", "'a\u{1f}b'"),
    ];
    Probed::new("a.py", text).assert_shows(&values, "santas", "7 push");
}

const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int x, cells[2]; struct Node *next; } Node;
Node pool[2], *head, *wild = (Node *)8;
static char board[2][3];
void push(Node *it) {
    it->x += 2;
}
int main(void) {
    int turn = 0, *counts = calloc(3, sizeof(int));
    head = &pool[1];
    do {
        push(head);
        switch (turn) { case 0: counts[2] = 5; break; default: board[1][2] = turn; }
    } while (++turn < 7);
    puts("done");
}"#;

const CPP: &str = r#"#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)
class Santa { int x = 0; public: pair<int, bool> at{3, true};
    void push() {
        x += 2;
    } };
map<pair<int, int>, deque<int>> stacks;
vector<bool> seen(2);
int main() {
    vector<Santa> santas(2);
    auto owner = make_unique<Santa>();
    queue<tuple<int, int>> waiting;
    FOR(turn, 7) {
        santas[1].push();
        stacks[{1, 2}] = {turn, 9};
        if (turn == 3) seen[1] = true, waiting.emplace(4, 5);
    }
    cout << "done";
}"#;

#[test]
#[ignore = "needs g++"]
fn c_and_cpp_show_globals_locals_and_what_pointers_lead_to() {
    let values = [
        ("pool[1].x", "14"),
        ("head->x", "14"),
        ("pool[0].next", "NULL"),
        ("wild", "..."),
        ("board[1]", "[0, 0, 6]"),
        ("counts", "[0, 0, 5]"),
    ];
    Probed::new("a.c", C).assert_shows(&values, "pool", "7 push");
    let values = [
        ("santas[1].x", "14"),
        ("owner->at.second", "true"),
        ("stacks[(1, 2)]", "[6, 9]"),
        ("waiting", "[[4, 5]]"),
    ];
    Probed::new("a.cpp", CPP).assert_shows(&values, "santas", "6 push");
}

/// Runs the test above again, with no GCC on the `PATH`.
#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn clang_builds_the_probe_too() {
    let tools = Home::new();
    for tool in ["clang", "clang++", "ld"] {
        std::os::unix::fs::symlink(which::which(tool).unwrap(), tools.0.path().join(tool)).unwrap();
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    again.args(["--ignored", "c_and_cpp_show_globals"]).env("PATH", tools.0.path());
    let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(report.contains("ok. 1 passed"), "{report}");
}

#[test]
#[ignore = "needs Java"]
fn java_shows_statics_locals_and_collections() {
    let text = r#"import java.util.*;
public class Solution {
    enum Way { UP, DOWN }
    static class Santa { private int x; Way way = Way.UP;
        void push() {
            x += 2;
        } }
    static List<Santa> santas = Arrays.asList(new Santa(), new Santa());
    public static void main(String[] args) {
        Map<Integer, int[]> where = new HashMap<>();
        int score = 0;
        game: for (int turn = 0; ; turn++) {
            santas.get(1).push();
            where.put(3, new int[] {turn, 9});
            score += turn;
            if (turn == 6) break game;
        }
        System.out.println("done");
        System.exit(0);
    }
}"#;
    let values = [
        ("santas.get(1).x", "14"),
        ("santas.get(0).way", "UP"),
        ("where.get(3)", "[6, 9]"),
        ("score", "21"),
    ];
    Probed::new("a.java", text).assert_shows(&values, "santas", "6 push");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn only_a_corner_of_a_huge_array_is_logged() {
    for (name, text) in [
        ("a.py", "big = [[0] * 2000 for _ in range(2000)]\nfor t in range(7): big[1][1] = t"),
        (
            "a.cpp",
            "int big[500][500][100]; int main() { for (int t = 0; t < 7; t++) big[1][1][1] = t; }",
        ),
        (
            "a.java",
            "class A { static int[][] big = new int[3000][3000];
             public static void main(String[] a) { for (int t = 0; t < 7; t++) big[1][1] = t; } }",
        ),
    ] {
        let Run { log, elapsed, .. } = Probed::new(name, text).record("0 0");
        assert!(logged(&log, TURNS, "big[1][1]").is_some_and(|it| it.contains('6')));
        assert!(log.len() < 10_000 && elapsed < Duration::from_secs(2), "{name}: {elapsed:?}");
    }
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_probe_gives_up_in_the_loop_that_does_not_end() {
    for (name, text) in [
        (
            "a.py",
            "def spin():\n  while True:\n    for _ in range(3): pass\nfor t in range(7): spin()",
        ),
        (
            "a.c",
            "void spin(void) {\nwhile (1)\nfor (int i = 0; i < 3; i++); }\nint main() { for (;;) spin(); }",
        ),
        (
            "a.java",
            "class A { static void spin() {\nwhile (true)\nfor (int i = 0; i < 3; i++); }
             public static void main(String[] a) { for (int t = 0; t < 7; t++) spin(); } }",
        ),
    ] {
        let log = Probed::new(name, text).run("0 1 0 0 200 0 0").log;
        assert_eq!(log.lines().last(), Some("stuck 2 spin"), "{name}");
    }
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn a_source_is_watched_however_it_was_saved() {
    let python = "'''똠 한글''' # 주석\nn = 0\nfor t in range(7):\n  n += 2 # 똠\nprint('done')";
    let c = r#"#include <stdio.h> /* 똠 한글 */
        #include <stdlib.h> // 주석
        int n; int main() { free(malloc(1)); fopen("미로.txt", "r"); for (int t = 0; t < 7; t++)
            n += 2; // 똠
        puts("done"); }"#;
    let java = r#"class A { /* 똠 한글 */
        static int n; // 주석
        public static void main(String[] a) { for (int t = 0; t < 7; t++)
            n += 2; // 똠
        System.out.println("done"); System.exit(0); } }"#;
    let declared = format!("# coding: cp949\n{}", python.replace("\nn = 0", "\nn = len('똠') - 1"));
    let mut files = vec![("a.py", cp949(&declared), "5 -")];
    for (name, text) in [("a.py", python), ("a.c", c), ("a.cpp", c), ("a.java", java)] {
        let writer = if name == "a.py" { "4 -" } else { "4 main" };
        files.push((name, cp949(&text.replace('\n', "\r\n")), writer));
        files.push((name, format!("\u{feff}{}", text.replace('\n', "\r")).into(), writer));
    }
    for (name, bytes, writer) in files {
        println!("{}", String::from_utf8_lossy(&bytes));
        Probed::new(name, bytes).assert_shows(&[("n", "14")], "n", writer);
    }
}

/// A copy that does not build falls back on one that logs no values, so each must log one.
#[test]
#[ignore = "needs Python, g++ and Java"]
fn less_common_syntax_still_has_its_values_logged() {
    for (name, text) in [
        ("a.py", include_str!("syntax/sample.py.txt")),
        ("a.c", include_str!("syntax/sample.c.txt")),
        ("a.cpp", include_str!("syntax/sample.cpp.txt")),
        ("a.java", include_str!("syntax/sample.java.txt")),
    ] {
        let Run { log, stdout, stderr, .. } = Probed::new(name, text).record("1 7");
        assert_eq!(stdout.trim(), "28", "{name}: {stderr}");
        assert_eq!(values_read(&log, "gain"), ["1", "2", "3", "4", "5", "6", "7"], "{name}");
    }
}
