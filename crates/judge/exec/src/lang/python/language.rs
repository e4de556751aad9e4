//! The facts of Python.

use std::time::Duration;

use crate::limits::limits;
use crate::source::{Language, Syntax};

/// Python.
pub static PYTHON: Language = Language {
    syntax: Syntax {
        comments_and_strings: r#"(?s)#[^\n]*|(?:\b[fFbB]?(?<raw>[rR])[fFbB]?)?(?:"""(.*?)"""|'''(.*?)'''|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)')"#,
        has_line_statements: true,
    },
    limits: limits(5, 512),
    contest_time: |time| 3 * time + Duration::from_secs(2),
    lists_innermost_call_last: true,
};
