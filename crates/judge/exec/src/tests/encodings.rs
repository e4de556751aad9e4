//! However a right program was saved, it is accepted, or refused with the cause and the cure.

use gridsim_runner::{BuildError, Error, Lang, Start};

use super::helpers::*;
use crate::{PYTHON, Source};

const DOUBLE_PY: &str = "print(2 * int(input()))";

fn python(first: &str) -> String {
    format!("{first}\n{DOUBLE_PY} # 똠 치\n")
}

fn cpp(first: &str) -> String {
    format!(
        "#include <cstdio> // 똠 치\n#include <unistd.h> /* 한글 */\n\
         int main() {{ {first} int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }}"
    )
}

fn java(first: &str) -> String {
    format!(
        "/** 똠 치 */ class Main {{\npublic static void main(String[] a) throws Exception {{ {first}\n\
         System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }} }} // 한글"
    )
}

fn rust(first: &str) -> String {
    format!(
        "/// 똠 치\nfn main() {{ {first} /* 한글 */\n\
         let text = std::fs::read_to_string(\"in.txt\").unwrap();\n\
         print!(\"{{}}\", 2 * text.trim().parse::<i32>().unwrap()); }}"
    )
}

#[track_caller]
fn assert_says(error: &Error, cause: &str) {
    assert!(error.message(Lang::En).contains(cause), "{error}");
    assert!(error.message(Lang::En).contains("as UTF-8"), "{error}");
    assert!(error.message(Lang::Ko).contains("UTF-8로"), "{error}");
}

#[track_caller]
fn assert_refused(home: &Home, name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    let result = home.prepare(name, bytes);
    let Err(BuildError::Other(error)) = result else { panic!("{result:?}") };
    assert_says(&error, cause);
}

#[test]
fn lines_are_counted_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let source = Source::from_text("a.py", &PYTHON, &["# one", "two = 2", ""].join(end));
        assert_eq!(source.unwrap().listing().line(2), "two = 2");
    }
}

#[test]
fn utf16_is_refused_in_every_language() {
    for name in ["a.py", "a.c", "a.cpp", "a.java", "a.rs"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}main".encode_utf16().flat_map(order).collect();
            assert_refused(&Home::new(), name, bytes, "is saved as UTF-16");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python_may_have_cp949_in_comments_and_wherever_its_coding_line_allows() {
    let literal = "assert ord('똠') == 0xB620";
    for first in [
        "",
        "# coding: utf-8",
        "# coding: euc-kr",
        "def f():\n    \"\"\"한글\n    주석\"\"\"  # 주석\n'''\n두 배\n'''",
        &format!("# -*- coding: cp949 -*-\r\n{literal}"),
        "# coding: cp949\nimport sys; print('한글', file=sys.stderr); sys.stdin = open('미로.txt')",
    ] {
        println!("{first}");
        assert_doubles(&build("a.py", cp949(&python(first))));
    }
    assert_doubles(&build("a.py", format!("\u{feff}# coding: UTF-8\n{}", python(literal))));
}

#[test]
#[ignore = "needs Python"]
fn python_that_would_be_misread_is_refused() {
    let home = Home::new();
    for first in [
        "\nassert ord('똠') == 0xB620",
        "\nprint('한글', file=__import__('sys').stderr)",
        "\nopen('미로.txt')",
        "\n한글 = 1",
        "ways = [\n'상하'\n]",
        "ways = \\\n'상하'",
        "# coding: cp949\nimport os; assert os.path.exists('미로.txt'); open('미로.txt')",
    ] {
        assert_refused(&home, "a.py", cp949(&python(first)), "Line 2 of");
    }
    assert_refused(&home, "a.py", python("# coding: cp949"), "says `coding: cp949`");
    assert_refused(&home, "a.py", cp949(&python("# coding: korean-windows")), "says `coding:");
}

#[test]
#[ignore = "needs Python, g++ and Java"]
fn cp949_comments_do_not_hide_a_compile_error() {
    for (name, text) in [("a.py", python("if")), ("a.cpp", cpp("if")), ("a.java", java("if"))] {
        let result = Home::new().prepare(name, cp949(&text));
        assert!(matches!(result, Err(BuildError::Compile { .. })), "{result:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp_has_its_strings_as_the_bytes_that_they_are() {
    let strings = r#"fprintf(stderr, "한글\n"); if (sizeof "상하" != 5 || '상' == '하') return 1;
        freopen("C:\\한글\\미로.txt", "r", stdin);"#;
    assert_doubles(&build("a.cpp", cp949(&cpp(strings))));
    let home = Home::new();
    for first in [
        "int 한글;",
        r#"const wchar_t *ways = L"상하";"#,
        r#"if (access("미로.txt", R_OK)) return 1; fopen("미로.txt", "r");"#,
    ] {
        assert_refused(&home, "a.cpp", cp949(&cpp(first)), "Line 3 of");
    }
}

#[test]
#[ignore = "needs Java"]
fn java_may_have_cp949_only_in_comments() {
    let reading = r#"System.setIn(new java.io.FileInputStream("in.txt"));"#;
    assert_doubles(&build("a.java", cp949(&java(reading))));
    let home = Home::new();
    for first in [r#"if ("상".equals("하")) return;"#, "char way = '상';", "int 술래;"] {
        assert_refused(&home, "a.java", cp949(&java(first)), "Line 2 of");
    }
    home.write("Ways.java", cp949(r#"class Ways { static String all = "상하"; }"#));
    assert_refused(&home, "a.java", java("Ways.all.charAt(1);"), "Ways.java has letters");
    assert_doubles(&home.prepare("a.java", java("/* Ways is not needed. */")).unwrap());
}

#[test]
fn rust_may_have_cp949_only_in_comments() {
    assert_doubles(&build("a.rs", cp949(&rust(""))));
    assert_refused(&Home::new(), "a.rs", cp949(&rust(r#"eprintln!("한글");"#)), "Line 2 of");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_may_have_a_mark_but_is_refused_in_utf16() {
    let writing = |encoding: &str| {
        let file = format!("import sys; sys.stdout = open('out.txt', 'w', encoding='{encoding}')");
        build("a.py", python(&file))
    };
    assert_doubles(&writing("utf-8-sig"));
    let error = worker(&writing("utf-16")).run("4", &roomy(), Start::Fresh).unwrap_err();
    assert_says(&error, "answer as UTF-16");
}

/// As a browser reads a file that is dropped on the site.
#[test]
fn text_that_has_lost_letters_outside_its_comments_is_refused() {
    let dropped = |first| {
        Source::from_text("a.py", &PYTHON, &String::from_utf8_lossy(&cp949(&python(first))))
    };
    assert!(dropped("# coding: cp949\n'''한글'''").is_ok());
    assert_says(&dropped("\nways = {'상': 0, '하': 1}").unwrap_err(), "Line 2 has");
}
