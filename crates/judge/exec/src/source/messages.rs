//! Puts what a program or its compiler wrote to standard error in the user's terms.

use std::path::Path;
use std::sync::LazyLock;

use gridsim_runner::{Ending, Run};
use regex_lite::Regex;

use super::file::Source;
use crate::pattern::regex;

/// What Python, C++, Java, Rust and the address sanitizer say when memory is refused.
const OUT_OF_MEMORY: [&str; 7] = [
    "\nMemoryError",
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "memory allocation of ",
    "AddressSanitizer: allocation-size-too-big",
    "AddressSanitizer: out of memory",
    "AddressSanitizer: out-of-memory",
];

/// The sentence that says what went wrong, as each tool writes it.
static WHAT: LazyLock<Regex> = LazyLock::new(|| {
    regex(concat!(
        r#"(?m)^Exception in thread "[^"]*" (.+)|^ +File ".*\n(?: .*\n)*([\w.]+(?::.*)?)$"#,
        r"|(runtime error: .+)|(Assertion .* failed|Assertion failed.*)",
        r"|(terminate called .+)|libc\+\+abi: (terminating .+)",
        r"|ERROR: (AddressSanitizer: [\w-]+)|panicked at .*\n(.+)",
    ))
});

/// Reads the messages of one program.
#[derive(Debug, Default)]
pub struct Messages {
    /// Names of ours that show in messages, each with what the user calls it.
    pub(crate) aliases: Vec<(String, String)>,
    /// As the user wrote it.
    pub(crate) source: Option<Source>,
}

impl Messages {
    /// For a program whose messages call `source` by its own name.
    pub fn new(source: Source) -> Self {
        Self { aliases: Vec::new(), source: Some(source) }
    }

    /// Adds to a run what its standard error tells. `working` is that run's folder.
    pub fn interpret(&self, run: &mut Run, working: &Path) {
        run.stderr = self.tidy(&run.stderr, working);
        let has_crashed = matches!(run.ending, Ending::Crashed(_));
        if has_crashed && is_out_of_memory(&run.stderr) {
            run.ending = Ending::MemoryLimit;
        } else if has_crashed || has_uncaught_thread_error(&run.stderr) {
            run.error_lines = self.error_lines(&run.stderr);
        }
    }

    /// Rids a message of all that differs from one run to the next.
    fn tidy(&self, stderr: &str, working: &Path) -> String {
        static VARYING: LazyLock<Regex> =
            LazyLock::new(|| regex(r"==\d+==|(thread '[^']*') \(\d+\)|(?s:Shadow bytes around.*)"));
        static ADDRESS: LazyLock<Regex> = LazyLock::new(|| regex(r"0x[0-9a-f]{8,}"));
        if stderr.is_empty() {
            return String::new();
        }
        let text = self.in_users_names(&stderr.replace(&*working.to_string_lossy(), "."));
        ADDRESS.replace_all(&VARYING.replace_all(&text, "$1"), "0x...").into_owned()
    }

    pub(crate) fn in_users_names(&self, text: &str) -> String {
        self.aliases.iter().fold(text.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }

    /// What went wrong, and the user's line at which it did, from a tidied message.
    fn error_lines(&self, stderr: &str) -> Vec<String> {
        let Some(found) = WHAT.captures(stderr) else { return Vec::new() };
        let what = found.iter().skip(1).flatten().next().map(|it| it.as_str().trim().to_owned());
        what.into_iter().chain(self.line_in_question(stderr)).collect()
    }

    fn line_in_question(&self, stderr: &str) -> Option<String> {
        let source = self.source.as_ref()?;
        let listing = source.listing();
        let mut mentions = listing.lines_named_in(stderr);
        let is_last = source.language.lists_innermost_call_last;
        let line = if is_last { mentions.last() } else { mentions.next() };
        line.map(|line| format!("{}:{line}: {}", listing.name, listing.line(line)))
    }
}

fn is_out_of_memory(stderr: &str) -> bool {
    OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign))
}

/// An error that ends only its own thread leaves the exit code at 0, in Python and in Java.
fn has_uncaught_thread_error(stderr: &str) -> bool {
    stderr.lines().any(|line| line.starts_with("Exception in thread "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_libraries_of_windows_and_macos_are_understood() {
        let uncaught = "terminating due to uncaught exception of type std::out_of_range: vector";
        let assertion = "Assertion failed: n > 0, file a.cpp, line 3";
        for (stderr, what) in
            [(&*format!("libc++abi: {uncaught}"), uncaught), (assertion, assertion)]
        {
            assert_eq!(Messages::default().error_lines(stderr), [what]);
        }
    }
}
