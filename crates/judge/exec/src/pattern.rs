//! Regular expressions.

use regex_lite::Regex;

/// Compiles one of this crate's own patterns.
pub(crate) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a valid regular expression")
}
