//! The fast path, for lines as a judge writes them: numbers of one or two digits, single spaces,
//! a line feed. It never reports an error; whatever it declines goes to the scanner.
//!
//! Each byte of a vector works out the number that would end before it, and those at the gaps are
//! kept. So no step branches on how long a number is, and no line waits for the one before.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

/// Text comes with so many of the bytes before it, the last of which is no digit.
pub(super) const LOOKBACK: usize = 3;
const VECTOR: usize = 32;
/// Few enough to stay in the nearest cache until they are used.
const MOST_NUMBERS: usize = 1024;
/// Added to a number that ends its line.
const ENDS_LINE: u8 = 0x80;

/// Room for the numbers of some lines, a byte each.
pub(super) struct Numbers {
    values: [u8; MOST_NUMBERS + VECTOR],
    level: Level,
}

impl Numbers {
    pub(super) fn new() -> Self {
        Self { values: [0; _], level: Level::new() }
    }

    /// Gives `accept` up to `most` lines, until it refuses one. Returns how many it took, and their
    /// bytes.
    #[inline(always)]
    pub(super) fn take_lines<const WIDTH: usize>(
        &mut self,
        text: &[u8],
        most: usize,
        mut accept: impl FnMut([i32; WIDTH]) -> bool,
    ) -> (usize, usize) {
        if WIDTH == 0 {
            return (0, 0);
        }
        let wanted = most.min(MOST_NUMBERS / WIDTH) * WIDTH;
        let (count, length) = self.fill(text, wanted);
        let mut lines = 0;
        for line in self.values[..count.min(wanted)].chunks_exact(WIDTH) {
            let values: [u8; WIDTH] =
                array::from_fn(|nth| line[nth] ^ if nth + 1 == WIDTH { ENDS_LINE } else { 0 });
            let is_whole = values.iter().fold(0, |all, value| all | value) < ENDS_LINE;
            if !is_whole || !accept(values.map(i32::from)) {
                break;
            }
            lines += 1;
        }
        let gaps = text[LOOKBACK..][..length]
            .iter()
            .enumerate()
            .filter(|(_, byte)| !byte.is_ascii_digit());
        (lines, gaps.rev().nth(count - lines * WIDTH).map_or(0, |(gap, _)| gap + 1))
    }

    /// Reads `wanted` numbers or a few more, as far as the text is clean. Returns how many there
    /// are, and the bytes looked at, which hold just as many gaps.
    fn fill(&mut self, text: &[u8], wanted: usize) -> (usize, usize) {
        dispatch!(self.level, simd => self.fill_with(simd, text, wanted))
    }

    #[inline(always)]
    fn fill_with<S: Simd>(&mut self, simd: S, text: &[u8], wanted: usize) -> (usize, usize) {
        let (mut count, mut length) = (0, 0);
        while count < wanted
            && let Some(block) = text[length..].first_chunk()
        {
            let (numbers, gaps, strays) = numbers_in(simd, block);
            numbers.store_slice(&mut self.values[count..][..VECTOR]);
            if strays != 0 {
                let clean = strays.trailing_zeros();
                let gaps = gaps & !(u64::MAX << clean);
                return (count + gaps.count_ones() as usize, length + clean as usize);
            }
            count += gaps.count_ones() as usize;
            length += VECTOR;
        }
        (count, length)
    }
}

/// The numbers that end in `block`, the set of its bytes that are gaps after them, and the set of
/// those gaps that are not clean.
#[inline(always)]
fn numbers_in<S: Simd>(simd: S, block: &[u8; LOOKBACK + VECTOR]) -> (u8x32<S>, u64, u64) {
    let byte = u8x32::from_slice(simd, &block[LOOKBACK..]);
    let ones = u8x32::from_slice(simd, &block[2..][..VECTOR]) - b'0';
    let tens = u8x32::from_slice(simd, &block[1..][..VECTOR]) - b'0';
    let hundreds = u8x32::from_slice(simd, &block[..VECTOR]) - b'0';

    let is_gap = !(byte - b'0').simd_le(9);
    let ends_line = byte.simd_eq(b'\n');
    let is_short = ones.simd_le(9) & !tens.max(hundreds).simd_le(9);
    let is_clean = is_short & (ends_line | byte.simd_eq(b' '));

    let zero = u8x32::splat(simd, 0);
    let number = ones + tens.simd_le(9).select(tens, zero) * 10;
    let number = ends_line.select(number | ENDS_LINE, number);
    (number.compress(is_gap), is_gap.to_bitmask(), (is_gap & !is_clean).to_bitmask())
}

/// Reads a line of as many single digits as `values` holds. Returns the line's length.
#[inline]
pub(super) fn digit_row(bytes: &[u8], values: &mut [i32]) -> Option<usize> {
    let (pairs, _) = bytes.get(..2 * values.len())?.as_chunks();
    let mut spaces = 0;
    for (value, &[digit, gap]) in values.iter_mut().zip(pairs) {
        *value = i32::from(digit.wrapping_sub(b'0'));
        spaces += usize::from((*value < 10) & (gap == b' '));
    }
    let &[digit, gap] = pairs.last()?;
    (spaces + 1 == pairs.len() && digit.is_ascii_digit() && gap == b'\n').then_some(2 * pairs.len())
}
