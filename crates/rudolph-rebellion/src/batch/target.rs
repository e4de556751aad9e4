//! Rudolph's aim, in all games at once.

use fearless_simd::prelude::*;
use fearless_simd::{Bytes as _, mask16x16, u16x16};
use gridsim_puzzle::lanes::{Bytes, Mask, Row};

use super::cells::{Cells, all_ones, magnitude, signum};
use super::turn::Slot;

/// Squared distances need 16 bits, so the even lanes take one vector and the odd lanes another.
pub(super) type Distances = [Row; 2];
type Wide<S> = u16x16<S>;

/// Rudolph's step towards the nearest santa, and whether it ends on that santa.
#[inline(always)]
pub(super) fn aim<S: Simd>(simd: S, rudolph: Cells<S>, slots: &mut [Slot]) -> (Cells<S>, Mask<S>) {
    let mut least = [Wide::splat(simd, u16::MAX); 2];
    for slot in slots.iter_mut() {
        let away = slot.place.load(simd).minus(rudolph);
        let (rows, cols) = (widen(magnitude(away.row)), widen(magnitude(away.col)));
        for half in 0..2 {
            let distance = rows[half] * rows[half] + cols[half] * cols[half];
            least[half] = least[half].min(distance);
            slot.distance[half].store(distance.bitcast::<Bytes<S>>());
        }
    }

    // Of equals, the greatest row wins, and then the greatest column. Equals in one row are on
    // either side of Rudolph, so the side will do, and both fit a byte: 4 × row + (0, 1 or 2).
    let mut best = Bytes::splat(simd, 0);
    for slot in slots.iter() {
        let [even, odd] = &slot.distance;
        let is_nearest = narrow(
            even.load(simd).bitcast::<Wide<S>>().simd_eq(least[0]),
            odd.load(simd).bitcast::<Wide<S>>().simd_eq(least[1]),
        );
        let Cells { row, col } = slot.place.load(simd);
        best = best.max(((row << 2) + signum(col - rudolph.col) + 1) & all_ones(is_nearest));
    }
    let step = Cells { row: signum((best >> 2) - rudolph.row), col: (best & 3) - 1 };
    (step, narrow(least[0].simd_le(2), least[1].simd_le(2)))
}

/// The even lanes, and the odd.
#[inline(always)]
fn widen<S: Simd>(bytes: Bytes<S>) -> [Wide<S>; 2] {
    let pairs: Wide<S> = bytes.bitcast();
    [pairs & 0xFF, pairs >> 8]
}

#[inline(always)]
fn narrow<S: Simd>(even: mask16x16<S>, odd: mask16x16<S>) -> Mask<S> {
    Mask::from_vector(((even.to_vector() & 0xFF) | (odd.to_vector() << 8)).bitcast())
}
