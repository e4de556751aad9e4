//! A stack of pieces in one word.

/// Four bits a piece, the top one lowest. Pieces are numbered from 1 here, so that 0 is "none".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stack(u32);

pub(crate) const MOST_PIECES: usize = 15;
const BITS: u32 = 4;

impl Stack {
    /// The piece with `depth` others above it, or 0.
    #[inline(always)]
    pub(super) fn at_depth(self, depth: u32) -> usize {
        (self.0 >> (BITS * depth)) as usize & MOST_PIECES
    }

    #[inline(always)]
    pub(super) fn without_top(self, count: u32) -> Self {
        Self(self.0 >> (BITS * count))
    }

    #[inline(always)]
    pub(super) fn with(self, piece: usize) -> Self {
        Self(self.0 << BITS | piece as u32)
    }

    #[inline(always)]
    pub(super) fn has_four(self) -> bool {
        self.0 >= 1 << (BITS * 3)
    }

    /// Bottom first. Three landing on three make six at most.
    pub(super) fn pieces(self) -> impl Iterator<Item = usize> {
        (0..6).rev().map(move |depth| self.at_depth(depth)).filter(|&piece| piece != 0)
    }
}
