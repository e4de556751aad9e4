//! The comments and strings of C, C++, Java and Rust, which are enough alike to be read as one.

use crate::source::Syntax;

pub(super) const SYNTAX: Syntax = Syntax {
    comments_and_strings: r##"(?s)//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\\n])'|\b(?<raw>)(?:R"\((.*?)\)"|r#"(.*?)"#|r"([^"]*)")|"""(.*?)"""|"((?:\\.|[^"\\])*)""##,
    has_line_statements: false,
};
