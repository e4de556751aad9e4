//! A page may be shared, and a path tells who the user is.

use std::sync::LazyLock;

use regex_lite::Regex;

/// With each whole path cut down to its last name.
pub(crate) fn without_folders(text: &str) -> String {
    // In quotes, and before a line's number in a message, a path may have spaces in it.
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
        let root = r"(?:[A-Za-z]:[/\\]|~?/[A-Za-z]|\\\\\\\\?\w)";
        let quoted = format!(r#"(["']){root}[^"'\n]*[/\\]"#);
        let in_a_message = format!(r#"(^|from ){root}[^:"'\n]*[/\\]([^:/\\\n]+:\d)"#);
        let bare = format!(r#"([\s(]){root}[^\s"')]*[/\\]([^\s/\\]+\.\w)"#);
        Regex::new(&format!("(?m){quoted}|{in_a_message}|{bare}")).expect("it is a valid pattern")
    });
    FOLDERS.replace_all(text, "$1$2$4…/$3$5").into_owned()
}

#[cfg(test)]
mod tests {
    use super::without_folders;

    #[test]
    fn paths_lose_their_folders_and_code_nothing() {
        for (text, shared) in [
            (r#"File "/home/kim min/py/random.py", line 3"#, r#"File "…/random.py", line 3"#),
            (r#"open(r'C:\Users\홍 길동\in.txt')"#, "open(r'…/in.txt')"),
            (r#"freopen("C:\\Users\\kim\\in.txt", "r", f)"#, r#"freopen("…/in.txt", "r", f)"#),
            ("/home/kim min/a.h:3:1: error", "…/a.h:3:1: error"),
            ("#0 in main /Users/kim/a.cpp:3", "#0 in main …/a.cpp:3"),
            ("// see C:/Users/kim/note.txt", "// see …/note.txt"),
        ] {
            assert_eq!(without_folders(text), shared);
        }
        for code in ["x = a /b/ c; // n/2", r#"puts("\n\t/");"#, "'/' + s + '/'", "d = n /2/p.x"] {
            assert_eq!(without_folders(code), code);
        }
    }
}
