//! Puts what a program or its compiler wrote to standard error in the user's terms.

use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::language::Language;
use super::regex;
use super::source::Source;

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

#[derive(Debug, Default)]
pub(super) struct Messages {
    /// Names of ours that show in messages, each with what the user calls it.
    pub(super) aliases: Vec<(String, String)>,
    /// As the user wrote it.
    pub(super) source: Option<Source>,
}

impl Messages {
    /// Rids a message of all that differs from one run to the next. `working` is that run's folder.
    pub(super) fn tidy(&self, stderr: &str, working: &Path) -> String {
        static VARYING: LazyLock<Regex> =
            LazyLock::new(|| regex(r"==\d+==|(thread '[^']*') \(\d+\)|(?s:Shadow bytes around.*)"));
        static ADDRESS: LazyLock<Regex> = LazyLock::new(|| regex(r"0x[0-9a-f]{8,}"));
        if stderr.is_empty() {
            return String::new();
        }
        let text = self.in_users_names(&stderr.replace(&*working.to_string_lossy(), "."));
        ADDRESS.replace_all(&VARYING.replace_all(&text, "$1"), "0x...").into_owned()
    }

    pub(super) fn in_users_names(&self, text: &str) -> String {
        self.aliases.iter().fold(text.to_owned(), |text, (ours, theirs)| text.replace(ours, theirs))
    }

    /// What went wrong, and the user's line at which it did, from a tidied message.
    pub(super) fn error_lines(&self, stderr: &str) -> Vec<String> {
        let Some(found) = WHAT.captures(stderr) else { return Vec::new() };
        let what = found.iter().skip(1).flatten().next().map(|it| it.as_str().trim().to_owned());
        what.into_iter().chain(self.line_in_question(stderr)).collect()
    }

    fn line_in_question(&self, stderr: &str) -> Option<String> {
        let source = self.source.as_ref()?;
        let name = source.file_name();
        let mentions = stderr.split(&name).skip(1).filter_map(|after| {
            let after = after.strip_prefix("\", line ").or(after.strip_prefix(':'))?;
            after.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
        });
        let mentions = mentions.collect_vec();
        // Python lists the innermost call last, and the others first.
        let line =
            if source.language == Language::Python { mentions.last() } else { mentions.first() };
        line.map(|&line| format!("{name}:{line}: {}", source.line(line)))
    }

    /// The warnings among a compiler's words that nearly always mean a bug.
    pub(super) fn warnings(&self, compiler_output: &str) -> Vec<String> {
        let Some(source) = &self.source else { return Vec::new() };
        let warning = regex(concat!(
            r"(?m)^(.*):(\d+):\d+: (warning: .*) ",
            r"\[-W(?:return-type|uninitialized|array-bounds|aggressive-loop-optimizations)=?\]",
        ));
        let text = self.in_users_names(compiler_output);
        let theirs = warning.captures_iter(&text).filter(|found| found[1] == source.name);
        let line = |found: regex_lite::Captures| {
            format!("{}:{}: {}", source.file_name(), &found[2], &found[3])
        };
        theirs.map(line).unique().take(3).collect()
    }
}

pub(super) fn tell_of_no_memory(stderr: &str) -> bool {
    OUT_OF_MEMORY.iter().any(|sign| stderr.contains(sign))
}

/// An error that ends only its own thread leaves the exit code at 0, in Python and in Java.
pub(super) fn tell_of_a_dead_thread(stderr: &str) -> bool {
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
