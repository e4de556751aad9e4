//! Tells a replay from any other file, by how it begins.

use std::io::{self, Read};

/// A page's data stands after its style sheet and its finding, which take far less than this.
const HEAD_BYTES: u64 = 1 << 20;

/// Whether `file` holds a replay, in any format and language, of this release or an earlier one.
///
/// No game and no program does, so a caller can write over a replay and spare all else.
pub fn is_replay(file: impl Read) -> io::Result<bool> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head)?;
    let head = String::from_utf8_lossy(&head);
    Ok(is_json(&head) || is_page(&head) || is_text(&head))
}

fn is_json(head: &str) -> bool {
    head.starts_with(r#"{"type":"start","version":"#)
}

fn is_page(head: &str) -> bool {
    head.starts_with("<!doctype html>")
        && head.contains(r#"<script id="data" type="application/gzip">"#)
}

/// After the name and the legend come an empty line, a heading and the board's column numbers.
fn is_text(head: &str) -> bool {
    let mut lines = head.lines().skip(2);
    let [Some(""), Some(heading), Some(columns)] = [(); 3].map(|()| lines.next()) else {
        return false;
    };
    let mut numbers = columns.split_whitespace().zip(1..);
    heading.starts_with("== ")
        && heading.ends_with(" ==")
        && columns.starts_with(' ')
        && numbers.all(|(number, nth)| number.parse() == Ok(nth))
}
