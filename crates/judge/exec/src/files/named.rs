//! Reads off a source the files that it names. This is a guess, which no source's safety rests on.

use itertools::Itertools;

use crate::editing::Lexed;
use crate::pattern::regex;

const ASKS: &str = r"\b_?(?:exists|isfile|is_file|is_regular_file|access|stat)\s*\(";
const OPENS: &str = r"open(?:_s)?\s*\(|\b(?:Path|File)\w*[.(:]|fstream|fs::|getResource|new Print";
const WRITES: &str =
    r#"["'][wax][bt+]*["']|ofstream|::(?:out|app)|Output|Writer|new Print|write|create"#;
const REMOVES: &str = r"\b(?:os|shutil)\.(?:re\w+|rm\w+|unlink|move)\(|\.delete\(";
/// What leads to the user's own folders.
const ELSEWHERE: &str = r"__file__|argv\[0\]|sys\.path\[0\]|\bhome\(";

pub(super) struct NamedFile {
    pub(super) path: String,
    pub(super) line: u32,
    pub(super) is_written: bool,
    /// Whether the program asks if it exists.
    pub(super) is_asked_for: bool,
}

pub(super) fn named_files(lexed: &Lexed) -> Vec<NamedFile> {
    let [asks, writes, elsewhere] = [ASKS, &format!("{WRITES}|{REMOVES}"), ELSEWHERE].map(regex);
    let opens = regex(&format!("{OPENS}|{ASKS}|{REMOVES}"));
    let setting = regex(r"#\s*define\s+(\w+)|(\w+)\s*(?:\[\w*\])?\s*=");
    let lines = lexed.lines();
    let mut files = Vec::new();
    for (line, literals) in &lexed.literals.iter().chunk_by(|it| lexed.line_at(it.start)) {
        // A path may be kept in a variable, and opened on another line.
        let own @ (own_code, _) = lines[line as usize - 1];
        let name = setting.captures(own_code).and_then(|it| it.get(1).or(it.get(2)));
        let name = name.map(|it| regex(&format!(r"\b{}\b", it.as_str())));
        let others =
            lines.iter().filter(|(code, _)| name.as_ref().is_some_and(|it| it.is_match(code)));
        let uses = others.chain([&own]).filter(|(code, _)| opens.is_match(code)).collect_vec();
        if uses.is_empty() {
            continue;
        }
        let is_written = uses.iter().any(|(_, text)| writes.is_match(text));
        let is_asked_for = uses.iter().any(|(code, _)| asks.is_match(code));
        let start = if is_written && elsewhere.is_match(own_code) { "~/" } else { "" };
        for path in paths(&literals.map(|it| it.value.as_str()).collect_vec()) {
            files.push(NamedFile {
                path: start.to_owned() + &path,
                line,
                is_written,
                is_asked_for,
            });
        }
    }
    files
}

/// Each string with an extension is a file, in the folders before it. With none, the first is.
fn paths(strings: &[&str]) -> Vec<String> {
    let extension = regex(r"\.\w+$");
    let folders =
        strings.iter().take_while(|it| !extension.is_match(it)).map(|it| it.trim_end_matches('/'));
    let folder: String = folders.map(|it| format!("{it}/")).collect();
    let files = strings
        .iter()
        .filter(|it| extension.is_match(it))
        .map(|file| format!("{folder}{file}"))
        .collect_vec();
    if files.is_empty() { strings.iter().take(1).map(|&it| it.to_owned()).collect() } else { files }
}
