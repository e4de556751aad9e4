//! A page may be shared, and a path tells who the user is.

use std::sync::LazyLock;

use gridsim_puzzle::Text;
use gridsim_replay::report_page::ReportPage;
use regex_lite::Regex;

/// Takes the folders out of all that comes from the program or from the tools.
pub(crate) fn hide_folders(page: &mut ReportPage) {
    for sentence in page.finding.iter_mut().chain(&mut page.summary) {
        *sentence = Text::each(|lang| without_folders(sentence.get(lang)));
    }
    let mut texts = vec![&mut page.errors];
    texts.extend(&mut page.quotes);
    texts.extend(page.source.as_mut().map(|it| &mut it.text));
    if let Some(example) = &mut page.example {
        texts.push(&mut example.got);
        texts.extend(&mut example.another_run);
    }
    for line in page.excerpt.iter_mut().flat_map(|it| &mut it.lines) {
        texts.push(&mut line.text);
        texts.extend(line.values.iter_mut().flat_map(|(expression, value)| [expression, value]));
    }
    for text in texts {
        *text = without_folders(text);
    }
}

/// With each whole path cut down to its last name.
fn without_folders(text: &str) -> String {
    // A home folder goes first, as the user's name may be that last name, or have a space in it.
    static HOME: LazyLock<Regex> = LazyLock::new(|| {
        let homes = r"(?:\b[A-Za-z]:[/\\]+(?i:users)|/home|/Users)[/\\]+";
        let name = r#"(?:[^/\\"':\n]+([/\\"'])|[^/\\\s"']+)"#;
        Regex::new(&format!("{homes}{name}")).expect("it is a valid pattern")
    });
    // In quotes, and before a line's number in a message, a path may have spaces in it.
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
        let root = r"(?:[A-Za-z]:[/\\]|~[/\\]|/[A-Za-z]|\\\\\\\\?\w)";
        let quoted = format!(r#"(["'])(?:{root}[^"'\n]*|~)[/\\]"#);
        let in_a_message = format!(r#"(^|from )(?:{root}[^:"'\n]*|~)[/\\]([^:/\\\n]+:\d)"#);
        let bare = format!(r#"(^|[\s(])(?:{root}[^\s"')]*|~)[/\\]([^\s/\\]+\.\w)"#);
        Regex::new(&format!("(?m){quoted}|{in_a_message}|{bare}")).expect("it is a valid pattern")
    });
    FOLDERS.replace_all(&HOME.replace_all(text, "~$1"), "$1$2$4…/$3$5").into_owned()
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
            (r#"os.chdir("/home/kim")"#, r#"os.chdir("~")"#),
            (r"Exception: C:\Users\Kim Min\in.txt (none)", "Exception: …/in.txt (none)"),
            ("cannot read /Users/kim/입력", "cannot read ~/입력"),
            ("1\n/tmp/run/my.py", "1\n…/my.py"),
            ("path='/home/kim...", "path='~"),
        ] {
            assert_eq!(without_folders(text), shared);
        }
        for code in ["x = a /b/ c; // n/2", r#"puts("\n\t/");"#, "'/' + s + '/'", "d = n /2/p.x"] {
            assert_eq!(without_folders(code), code);
        }
    }
}
