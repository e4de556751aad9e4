//! The middle of the board, beyond which nothing happens in a game of few turns.

use fearless_simd::prelude::*;
use fearless_simd::{u16x32, u32x16};
use grid_core::{Bounds, Dir4, Offset};

use crate::Game;
use crate::model::RANGE;
use crate::start::Start;

/// All cells that a runner can leave or enter. Where this is not the board's edge, no runner on it
/// is ever in range, so none bounces there.
pub(super) fn reach_of(game: &Game) -> Bounds {
    // The seeker enters ring r of its spiral in turn (2r - 1)².
    let ring = game.turns().isqrt().div_ceil(2);
    let radius = (ring + RANGE as u32 + 1) as i32;
    let center = game.bounds().center();
    let corner = Offset::new(1, 1) * radius.min(center.row);
    Bounds::around([center - corner, center + corner]).unwrap_or(game.bounds())
}

/// Calls `found` with each of `starts` that lies in `reach`.
#[inline(always)]
pub(super) fn sift<S: Simd>(
    simd: S,
    starts: &[Start],
    reach: Bounds,
    mut found: impl FnMut(Start),
) {
    const VECTOR: usize = 16;
    let limit = |start: Start| u32x16::splat(simd, start.halves()).bitcast::<u16x32<S>>();
    let least = limit(Start::new(reach.top_left(), Dir4::Right));
    let span = limit(Start::new(reach.bottom_right(), Dir4::Down)) - least;

    let (blocks, rest) = starts.as_chunks::<{ u64::BITS as usize }>();
    for block in blocks {
        let mut inside = 0;
        for (nth, starts) in block.as_chunks::<VECTOR>().0.iter().enumerate() {
            let halves = u32x16::load_array(simd, starts.map(Start::halves)).bitcast::<u16x32<S>>();
            let beyond = (halves - least).saturating_sub(span).bitcast::<u32x16<S>>();
            inside |= beyond.simd_eq(0).to_bitmask() << (nth * VECTOR);
        }
        while inside != 0 {
            found(block[inside.trailing_zeros() as usize]);
            inside &= inside - 1;
        }
    }
    rest.iter().copied().filter(|start| reach.contains(start.runner().pos)).for_each(found);
}
