//! The facts of C and C++.

use crate::lang::braces;
use crate::limits::limits;
use crate::source::Language;

pub(super) static C_AND_CPP: Language = Language {
    syntax: braces::SYNTAX,
    limits: limits(2, 512),
    contest_time: |time| time,
    lists_innermost_call_last: false,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    C,
    Cpp,
}
