//! How a language writes comments and strings.

use std::ops::Range;

use crate::pattern::regex;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Syntax {
    /// Matches each comment and each literal. Its first group, `raw`, marks a string that has no
    /// escapes, and each of the others is the inside of a string.
    pub(crate) comments_and_strings: &'static str,
    /// Whether a line's end, outside brackets, ends a statement.
    pub(crate) has_line_statements: bool,
}

impl Syntax {
    /// The parts of `text` that are only for people: comments, and strings that stand alone as a
    /// statement, as Python's docstrings do.
    pub(crate) fn comments(self, text: &str) -> Vec<Range<usize>> {
        let mut comments = Vec::new();
        let mut open_brackets = 0_usize;
        let mut code_start = 0;
        for found in regex(self.comments_and_strings).find_iter(text) {
            let code = &text[code_start..found.start()];
            code_start = found.end();
            open_brackets += code.matches(['(', '[', '{']).count();
            open_brackets = open_brackets.saturating_sub(code.matches([')', ']', '}']).count());
            let is_statement =
                self.has_line_statements && open_brackets == 0 && stands_alone(text, found.range());
            if is_statement || found.as_str().starts_with(['#', '/']) {
                comments.push(found.range());
            }
        }
        comments
    }
}

/// Whether no other code shares its lines, and the line before does not run on into it.
fn stands_alone(text: &str, span: Range<usize>) -> bool {
    let before = text[..span.start].trim_end_matches([' ', '\t']);
    let after = text[span.end..].trim_start_matches([' ', '\t']);
    let begins_a_line = before.is_empty() || before.ends_with('\n');
    let ends_a_line = after.is_empty() || after.starts_with(['\r', '\n', '#']);
    begins_a_line && ends_a_line && !before.trim_end().ends_with('\\')
}
