//! Changes to a source, all by their places in the original.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    /// Insertions at one place stay in the order in which they were made.
    pub(crate) fn insert(&mut self, at: usize, code: String) {
        self.replace(at..at, code);
    }

    pub(crate) fn replace(&mut self, span: Range<usize>, code: String) {
        self.0.push((span, code));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn apply(mut self, original: &[u8]) -> Vec<u8> {
        self.0.sort_by_key(|(span, _)| span.start);
        let mut copy = original.to_owned();
        for (span, code) in self.0.into_iter().rev() {
            copy.splice(span, code.into_bytes());
        }
        copy
    }
}
