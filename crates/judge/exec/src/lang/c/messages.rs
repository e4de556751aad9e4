//! What is worth showing of a compiler's words.

use itertools::Itertools;

use crate::editing::SourceFile;
use crate::pattern::regex;

/// The warnings about `file` that nearly always mean a bug.
pub(super) fn warnings(output: &str, file: &SourceFile) -> Vec<String> {
    let warning = regex(concat!(
        r"(?m)^(.*):(\d+):\d+: (warning: .*) ",
        r"\[-W(?:return-type|uninitialized|array-bounds|aggressive-loop-optimizations)=?\]",
    ));
    let theirs = warning.captures_iter(output).filter(|found| found[1] == file.source.file_name());
    let line = |found: regex_lite::Captures| {
        format!("{}:{}: {}", file.source.file_name(), &found[2], &found[3])
    };
    theirs.map(line).unique().take(3).collect()
}

/// Warnings must not push the first error out of sight. The line above it names its function.
pub(super) fn from_the_first_error(output: &str) -> String {
    // A linker's errors come before the line that reports its failure.
    let is_the_compilers = |line: &str| {
        line.contains("error")
            && !line.contains("ld returned")
            && !line.contains("linker command failed")
    };
    let first_error = output.lines().position(is_the_compilers).unwrap_or(0);
    output.lines().skip(first_error.saturating_sub(1)).join("\n") + "\n"
}
