//! Changes to a source, all by their places in the original.

use std::ops::Range;

#[derive(Default)]
pub(crate) struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    /// Insertions at one place stay in the order in which they were made.
    pub(crate) fn insert(&mut self, at: usize, code: String) {
        self.replace(at..at, code);
    }

    /// An insertion whose code is given to [`Self::fill`] later.
    pub(crate) fn reserve(&mut self, at: usize) -> usize {
        self.insert(at, String::new());
        self.0.len() - 1
    }

    pub(crate) fn fill(&mut self, reserved: usize, code: String) {
        self.0[reserved].1 = code;
    }

    pub(crate) fn replace(&mut self, span: Range<usize>, code: String) {
        self.0.push((span, code));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn apply(mut self, original: &[u8]) -> Vec<u8> {
        self.0.sort_by_key(|(span, _)| span.start);
        let mut copy = Vec::new();
        let mut done = 0;
        for (span, code) in self.0 {
            copy.extend(&original[done..span.start.max(done)]);
            copy.extend(code.as_bytes());
            done = span.end.max(done);
        }
        copy.extend(&original[done..]);
        copy
    }
}
