//! What needs no compiler.

use itertools::Itertools;

use super::c::{self, Kind};
use super::instrument::Detail;
use super::{java, python};
use crate::pattern::regex;

const CPP: &str = r#"#include <vector>
// int not_this; for (;;) {
const int LIMIT = 3;
int board[9][9], *heap, count(int);
struct Santa { int x, y; bool operator<(const Santa &o) const { return x < o.x; } } santa[3];
int main() {
    std::vector<std::pair<int, int>> pairs(LIMIT), others;
    const char *text = "while (1) {";
    for (int t = 0; t < LIMIT; t++)
        if (t) continue; else board[t][t] = 1;
}"#;

const JAVA: &str = "class A {
    static int[] cells = {1, 2};
    public static void main(String[] args) {
        int score = 0, later;
        game: while (true) { later = ++score; break game; }
    }
}";

fn instrumented_c(text: &str, kind: Kind, detail: Detail) -> (String, String) {
    let (copy, fields) = c::instrument(text.as_bytes(), kind, detail);
    (String::from_utf8(copy.code).unwrap(), fields)
}

fn instrumented_java(text: &str) -> String {
    String::from_utf8(java::instrument(text.as_bytes(), Detail::Values).code).unwrap()
}

fn kept(pattern: &str, copy: &str) -> String {
    regex(pattern).captures_iter(copy).map(|it| it[1].to_owned()).join(" ")
}

#[test]
fn the_variables_that_can_change_are_made_known() {
    let names =
        |detail| kept(r#"gridsim_keep\("(\w+)""#, &instrumented_c(CPP, Kind::Cpp, detail).0);
    assert_eq!(names(Detail::Values), "board heap this santa pairs others");
    assert_eq!(names(Detail::Globals), "board heap santa");
    let (_, fields) = instrumented_c(CPP, Kind::Cpp, Detail::Values);
    assert_eq!(fields, "#define GRIDSIM_FIELDS(EACH) EACH(x) EACH(y)\n");
}

#[test]
fn a_java_local_is_handed_over_only_once_it_has_a_value() {
    assert_eq!(kept(r#"keep\("(\w+)""#, &instrumented_java(JAVA)), "args score later score");
}

/// A user's file may be any text at all, and a report quotes lines by their numbers.
#[test]
fn any_piece_of_a_source_keeps_its_lines() {
    let deep = "{ if (a) ".repeat(5000);
    let pieces = [CPP, JAVA]
        .into_iter()
        .flat_map(|it| (0..it.len()).flat_map(move |cut| [&it[..cut], &it[cut..]]));
    for text in pieces.chain([&*format!("int f() {deep}"), "}}) else ; do"]) {
        let as_c = |kind| instrumented_c(text, kind, Detail::Values).0;
        for copy in [as_c(Kind::C), as_c(Kind::Cpp), instrumented_java(text)] {
            assert_eq!(copy.matches('\n').count(), text.matches('\n').count(), "{text}");
        }
    }
}

#[test]
fn each_system_is_told_its_own_way_to_install() {
    for (system, command) in [("windows", "winget"), ("macos", "xcode-select"), ("linux", "apt")] {
        for tool in [c::GXX, python::INTERPRETER] {
            assert!((tool.advice)("it", system).to_string().contains(command), "{system}");
        }
    }
}
