//! The calls by which Java opens a file.

use crate::files::{Mode, Opener};

pub(super) fn openers(_code: &str) -> Vec<Opener> {
    let opener = |before: &str, mode| Opener::new(before, mode, Some("gridsim.Inside.path"));
    let new = |classes: &str| format!(r"\bnew\s+(?:java\.\w+\.)?(?:{classes})");
    vec![
        opener(&new("FileInputStream|FileReader"), Mode::Reads),
        opener(&new("FileOutputStream|FileWriter|PrintStream|PrintWriter"), Mode::Writes),
        opener(&new("RandomAccessFile"), Mode::Next),
        Opener::new(&new("Scanner"), Mode::Reads, Some("gridsim.Inside.source")),
        opener(r"\bFiles\.(?:newBufferedReader|newInputStream|read\w+|lines)", Mode::Reads),
        opener(r"\bFiles\.(?:newBufferedWriter|newOutputStream|write\w*)", Mode::Writes),
        Opener::new(r"\bgetResourceAsStream", Mode::Reads, None),
    ]
}
