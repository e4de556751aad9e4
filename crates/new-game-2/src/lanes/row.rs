//! One byte of every game.

use fearless_simd::prelude::*;

pub(super) const LANES: usize = 32;
pub(super) type Bytes<S> = fearless_simd::u8x32<S>;
pub(super) type Mask<S> = fearless_simd::mask8x32<S>;

/// A vector at rest, whose lanes can be read and written singly.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [u8; LANES]);

impl Row {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Bytes<S> {
        Bytes::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, bytes: Bytes<S>) {
        bytes.store_array(&mut self.0);
    }
}
