//! The facts of Java.

use std::time::Duration;

use crate::lang::braces;
use crate::limits::limits;
use crate::source::Language;

pub(super) static JAVA: Language = Language {
    syntax: braces::SYNTAX,
    limits: limits(4, 512),
    contest_time: |time| 2 * time + Duration::from_secs(1),
    lists_innermost_call_last: false,
};
