//! One pass through a source. `members`, `statements` and `expressions` each go a level deeper.

use std::ops::Range;

use super::calls::ProbeCalls;
use super::outline::Outline;
use super::scope::Scope;
use super::tokens::Tokens;
use crate::editing::Edits;

/// Deeper code is left as it is, so that no source can overflow our stack.
const MOST_NESTING: usize = 100;

/// How much a copy tells. The more that is, the more easily a misread source breaks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Globals,
    Locals,
    /// The values that each statement reads, too.
    Values,
}

pub(crate) struct Instrumented {
    pub(crate) code: Vec<u8>,
    pub(crate) outline: String,
}

/// `tokens` are those of `code`.
pub(crate) fn instrumented(
    code: &[u8],
    tokens: &Tokens,
    detail: Detail,
    calls: &mut dyn ProbeCalls,
) -> Instrumented {
    let mut walk = Walk {
        tokens,
        calls,
        logs_values: detail == Detail::Values,
        edits: Edits::default(),
        outline: Outline::default(),
        scope: Scope::default(),
        sites: 0,
        depth: 0,
        place: Place::default(),
    };
    walk.source();
    Instrumented { code: walk.edits.apply(code), outline: walk.outline.text }
}

/// What the code at hand is part of.
#[derive(Clone, Default)]
pub(super) struct Place {
    pub(super) function: String,
    pub(super) has_seen_goto: bool,
    /// The statement whose body it is in.
    pub(super) parent: usize,
    /// The token at which its block ends.
    pub(super) block_end: usize,
}

/// A method that takes the place of a first token returns the place after the last.
pub(super) struct Walk<'a> {
    pub(super) tokens: &'a Tokens,
    pub(super) calls: &'a mut dyn ProbeCalls,
    pub(super) logs_values: bool,
    pub(super) edits: Edits,
    pub(super) outline: Outline,
    pub(super) scope: Scope,
    pub(super) sites: usize,
    depth: usize,
    pub(super) place: Place,
}

impl Walk<'_> {
    pub(super) fn put_before(&mut self, at: usize, code: &str) {
        self.edits.insert(self.tokens.span(at).start, format!(" {code} "));
    }

    /// After the token that comes before `end`.
    pub(super) fn put_at_end(&mut self, end: usize, code: &str) {
        self.edits.insert(self.tokens.span(end - 1).end, format!(" {code} "));
    }

    /// Adds these tokens to the outline as a statement. Its number is the place after its first.
    pub(super) fn begin_statement(&mut self, head: Range<usize>, kind: &str) -> usize {
        let lines = self.tokens.line(head.start)..=self.tokens.line(head.end.max(1) - 1);
        let Place { parent, function, .. } = &self.place;
        self.outline.statement(head.start + 1, lines, *parent, kind, function);
        head.start + 1
    }

    /// What `walk` declares, and where it says that it is, hold only until it returns.
    pub(super) fn nested<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == MOST_NESTING {
            return None;
        }
        let (known, outer) = (self.scope.0.len(), self.place.clone());
        self.depth += 1;
        let result = walk(self);
        self.depth -= 1;
        self.scope.0.truncate(known);
        self.place = Place { has_seen_goto: self.place.has_seen_goto, ..outer };
        Some(result)
    }
}
