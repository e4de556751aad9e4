//! C and C++ as people write them.

use std::sync::Arc;

use gridsim_runner::Ending;

use super::helpers::*;
use crate::prepare::prepare;
use crate::process::Program;
use crate::{Options, Submission};

fn source(head: &str, body: &str) -> String {
    format!(
        "#include <cstdio>\n#include <fstream>\n#include <vector>\n{head}\nusing namespace std;\n\
         int main() {{ int n = 0;\n{body}\n}}\n"
    )
}

const DOUBLE: &str = r#"scanf("%d", &n); printf("%d\n", 2 * n);"#;

fn sanitized(text: &str) -> Arc<Program> {
    let home = Home::new();
    let submission = Submission::Source(home.write("my.cpp", text));
    prepare(&submission, &Options { sanitize: true, ..Options::default() }).unwrap().into()
}

#[test]
#[ignore = "needs g++"]
fn files_are_served_and_read() {
    let home = Home::new();
    let kept = home.write_quoted("kept.txt", "1");
    home.write("mine.h", "#define INPUT_IS_HERE\n");
    for (head, body) in [
        ("#define IN \"res/미로.txt\"", &format!(r#"freopen(IN, "r", stdin); {DOUBLE}"#)),
        ("", &format!(r#"freopen("in.txt","r",stdin); freopen("out.txt","w",stdout); {DOUBLE}"#)),
        (
            "#include \"mine.h\" // 한글 주석\nconst char name[] = R\"(src\\in.txt)\";",
            &format!(r#"ifstream in(name); in >> n; ofstream o; o.open("{kept}"); o << 2 * n;"#),
        ),
        (
            "",
            &r#"FILE* f; freopen_s(&f, "a.txt", "r", stdin); scanf_s("%d", &n); printf("%d", 2 * n);"#
                .to_owned(),
        ),
    ] {
        println!("{body}");
        assert_doubles(&home.prepare("-내 풀이.cc", cp949(&source(head, body))).unwrap());
    }
    assert_eq!((home.read("kept.txt").as_str(), home.file_count()), ("1", 3));
}

#[test]
#[ignore = "needs g++"]
fn any_path_gives_the_game_and_keeps_its_value() {
    for open in [
        r#"freopen("C:\\algo\\in.txt", "r", stdin);"#,
        r#"freopen("in", "r", stdin); fopen("log.txt", "w");"#,
        r#"char name[20]; sprintf(name, "input%d.txt", n); freopen(name, "rb", stdin);"#,
        r#"const char* s = "/"; if (n) fopen(s, "w"); if (s[0] != '/') return 1;"#,
        r#"ofstream(string("/tmp/") + "../note.txt") << 1; ifstream("note.txt") >> n; if (n != 1) return 1;"#,
    ] {
        println!("{open}");
        assert_doubles(&build("a.cxx", source("", &format!("{open} {DOUBLE}"))));
    }
    let c = format!(r#"int main() {{ int n; freopen("../in", "r", stdin); {DOUBLE} }}"#);
    assert_doubles(&build("a.c", format!("#include <stdio.h>\n{c}")));
    let broken = source("", r#"freopen("in.txt", "r", stdin) oops;"#);
    assert_compile_error("a.cpp", &broken, r#"freopen("in.txt", "r", stdin) oops"#);
}

#[test]
#[ignore = "needs g++"]
fn old_and_new_dialects_compile() {
    assert_doubles(&build("a.cpp", source("int size;", &format!("size = 1; {DOUBLE}"))));
    assert_doubles(&build("a.cpp", source("consteval int one() { return 1; }", DOUBLE)));
    let c = format!("\u{feff}#include <stdio.h>\nint main() {{ int n, new; {DOUBLE} }}");
    assert_doubles(&build("a.c", c));
    assert_compile_error("내 것.cpp", "\nint main() { nothing(); }", "내 것.cpp:2");
}

#[test]
#[ignore = "needs g++"]
fn memory_counts_only_when_touched() {
    let head = "volatile char vast[1 << 29];";
    let hog = "for (int i = 0; i < 2048; i++) (new vector<char>(1 << 20, 1))->at(n) += vast[i];";
    let text = source(head, &format!("{DOUBLE} vast[n] = 1; if (n == 0) {hog}"));
    for program in [build("a.cpp", &text), sanitized(&text)] {
        assert_doubles(&program);
        assert_eq!(run(&program, "0").ending, Ending::MemoryLimit);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_sanitizer_names_the_line_and_forgives_leaks() {
    let program = sanitized(&source("", &format!("int* a = new int[50]; {DOUBLE}\na[n] = 1;")));
    assert_doubles(&program);
    let crash = run(&program, "50");
    assert_crashes(&crash, "exit code 1");
    assert_eq!(crash.error_lines[1], "my.cpp:8: a[n] = 1;");
    assert_eq!(run(&program, "50").stderr, crash.stderr);
}
