//! Python reads a source as its `# coding:` line says, which need not be how it was saved.

use gridsim_runner::Error;

use crate::editing::SourceFile;
use crate::pattern::regex;
use crate::words;

/// It is an error if `file` names another encoding than UTF-8, and either has letters in UTF-8, or
/// got a `complaint` from Python about its encoding.
pub(super) fn check(file: &SourceFile, complaint: &str) -> Result<(), Error> {
    let text = file.source.text();
    let line = regex(r"\A(?:[ \t]*(?:#.*)?\r?\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
    let Some(found) = line.captures(&text) else { return Ok(()) };
    let coding = &found[1];
    let names_utf8 = regex(r"(?i)^utf[-_]?8").is_match(coding);
    let has_utf8_letters = !text.is_ascii() && str::from_utf8(&file.source.bytes).is_ok();
    let is_refused = regex(r"(?m)^SyntaxError: .*(?:encoding|codec)").is_match(complaint);
    if !names_utf8 && (has_utf8_letters || is_refused) {
        return Err(Error::Unable(words::wrong_coding_line(&file.name(), coding)));
    }
    Ok(())
}
