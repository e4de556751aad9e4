//! The copy of a source that `javac` is given.

use super::instrument::instrument;
use crate::editing::{Edits, Lexed, with_comments_in_utf8};
use crate::lang::braces;
use crate::lang::instrument::{Detail, Instrumented};
use crate::pattern::regex;

pub(super) fn plain(code: &[u8]) -> Vec<u8> {
    with_exit_of("Host", &with_comments_in_utf8(code, braces::SYNTAX))
}

pub(super) fn probed(code: &[u8], detail: Detail) -> Instrumented {
    let copy = instrument(&with_comments_in_utf8(code, braces::SYNTAX), detail);
    Instrumented { code: with_exit_of("Probe", &copy.code), ..copy }
}

/// So that a program can end without ending its host. `class` is the one of ours that stands in.
fn with_exit_of(class: &str, code: &[u8]) -> Vec<u8> {
    let lexed = Lexed::new(code, braces::SYNTAX);
    let mut edits = Edits::default();
    for found in regex(r"\b(?:java\.lang\.)?System\.exit\b").find_iter(&lexed.code) {
        edits.replace(found.range(), format!("gridsim.{class}.exit"));
    }
    edits.apply(code)
}
