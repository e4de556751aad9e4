//! What a finished program has given as its answer.

use std::path::{Path, PathBuf};

use gridsim_runner::Ending;

use super::words::exit_code;

/// How a run ended that left with this status.
pub fn ending_of(status: i32) -> Ending {
    if status == 0 { Ending::Finished } else { Ending::Crashed(exit_code(status)) }
}

/// The text of a file that a program wrote in place of printing; of several, one with `out` in its
/// name.
pub fn written_answer(
    files: impl IntoIterator<Item = (PathBuf, String)>,
    input: &str,
) -> Option<String> {
    let is_called_out =
        |path: &Path| path.file_name().is_some_and(|it| it.to_string_lossy().contains("out"));
    let answers = files.into_iter().filter(|(_, text)| !text.is_empty() && text != input);
    answers.min_by_key(|(path, _)| (!is_called_out(path), path.clone())).map(|(_, text)| text)
}
