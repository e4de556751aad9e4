//! The facts of Rust.

use crate::lang::braces;
use crate::limits::limits;
use crate::source::Language;

pub(super) static RUST: Language = Language {
    syntax: braces::SYNTAX,
    limits: limits(2, 512),
    contest_time: |time| time,
    lists_innermost_call_last: false,
};
