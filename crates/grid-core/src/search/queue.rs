//! A radix heap: a priority queue that compares nothing, for keys that do not fall.
//!
//! A key is filed under its highest digit that differs from the last key taken out. The lowest
//! digit's buckets so hold one key each; any other is dealt out again when its time comes.

use alloc::vec::Vec;
use core::mem;

/// A digit has 64 values, so that a word tells which of its buckets are filled.
const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

#[derive(Clone, Debug, Default)]
pub(super) struct Queue<T> {
    /// No key inside is lower.
    floor: u64,
    filled: [u64; DIGITS],
    /// By the digit's place, then by its value.
    buckets: Vec<Vec<(u64, T)>>,
}

impl<T> Queue<T> {
    pub(super) fn clear(&mut self) {
        self.floor = 0;
        self.filled = [0; DIGITS];
        self.buckets.iter_mut().for_each(Vec::clear);
    }

    /// A key below the last one taken out counts as equal to it.
    #[inline]
    pub(super) fn push(&mut self, key: u64, item: T) {
        let key = key.max(self.floor);
        let place = ((key ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = (key >> (place * DIGIT_BITS)) as usize % BASE;
        let bucket = place as usize * BASE + digit;
        if bucket >= self.buckets.len() {
            self.add_buckets(bucket);
        }
        self.buckets[bucket].push((key, item));
        self.filled[place as usize] |= 1 << digit;
    }

    /// An item with the lowest key.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<(u64, T)> {
        loop {
            if self.filled[0] == 0 {
                self.deal_out()?;
            } else if let Some(lowest) =
                self.buckets[self.filled[0].trailing_zeros() as usize].pop()
            {
                self.floor = lowest.0;
                return Some(lowest);
            } else {
                self.filled[0] &= self.filled[0] - 1;
            }
        }
    }

    /// Files the items of the first filled bucket under lower digits. `None` if there is none.
    fn deal_out(&mut self) -> Option<()> {
        let place = self.filled.iter().position(|&filled| filled != 0)?;
        let bucket = place * BASE + self.filled[place].trailing_zeros() as usize;
        self.filled[place] &= self.filled[place] - 1;
        let mut items = mem::take(&mut self.buckets[bucket]);
        self.floor = items.iter().map(|&(key, _)| key).min()?;
        items.drain(..).for_each(|(key, item)| self.push(key, item));
        self.buckets[bucket] = items;
        Some(())
    }

    #[cold]
    fn add_buckets(&mut self, last: usize) {
        self.buckets.resize_with(last + 1, Vec::new);
    }
}
