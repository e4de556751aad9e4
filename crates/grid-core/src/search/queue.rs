//! A radix heap: a priority queue that compares nothing, for keys that do not fall.
//!
//! A key is filed under its highest digit that differs from the last key taken out. The lowest
//! digit's buckets so hold one key each; any other is dealt out again when its time comes.

use alloc::vec::Vec;
use core::mem;

use super::ties::Id;

/// A digit has 64 values, so that a word tells which of its buckets are filled.
const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const DIGITS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// A bucket's first room, in entries.
const LEAST_ROOM: usize = 32;

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
struct Entry {
    key: u64,
    id: Id,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    /// No key inside is lower.
    floor: u64,
    filled: [u64; DIGITS],
    /// By the digit's place, then by its value.
    buckets: Vec<Vec<Entry>>,
}

impl Queue {
    pub(super) fn clear(&mut self) {
        self.floor = 0;
        self.filled = [0; DIGITS];
        self.buckets.iter_mut().for_each(Vec::clear);
    }

    /// A key below the last one taken out counts as equal to it.
    #[inline(always)]
    pub(super) fn push(&mut self, key: u64, id: Id) {
        let key = key.max(self.floor);
        if key ^ self.floor < BASE as u64 {
            // Most keys are near, and this spares them the arithmetic.
            self.file(0, Entry { key, id });
        } else {
            self.file((key ^ self.floor).ilog2() / DIGIT_BITS, Entry { key, id });
        }
    }

    #[inline(always)]
    fn file(&mut self, place: u32, entry: Entry) {
        let digit = (entry.key >> (place * DIGIT_BITS)) as usize % BASE;
        let bucket = place as usize * BASE + digit;
        match self.buckets.get_mut(bucket) {
            Some(entries) if entries.len() < entries.capacity() => entries.push(entry),
            _ => self.grow_for(bucket, entry),
        }
        self.filled[place as usize] |= 1 << digit;
    }

    #[inline]
    pub(super) fn lowest_key(&mut self) -> Option<u64> {
        if self.filled[0] == 0 {
            self.deal_out()?;
        }
        let digit = self.filled[0].trailing_zeros();
        self.floor = self.floor >> DIGIT_BITS << DIGIT_BITS | u64::from(digit);
        Some(self.floor)
    }

    /// All that has the key which [`Self::lowest_key`] has just given.
    #[inline]
    pub(super) fn take_lowest(&mut self) -> impl Iterator<Item = Id> {
        let digit = self.floor as usize % BASE;
        self.filled[0] &= !(1 << digit);
        self.buckets[digit].drain(..).map(|entry| entry.id)
    }

    /// Files the entries of the first filled bucket under lower digits. `None` if there is none.
    fn deal_out(&mut self) -> Option<()> {
        let place = self.filled.iter().position(|&filled| filled != 0)?;
        let bucket = place * BASE + self.filled[place].trailing_zeros() as usize;
        self.filled[place] &= self.filled[place] - 1;
        let mut entries = mem::take(&mut self.buckets[bucket]);
        self.floor = entries.iter().map(|entry| entry.key).min()?;
        entries.drain(..).for_each(|Entry { key, id }| self.push(key, id));
        self.buckets[bucket] = entries;
        Some(())
    }

    #[cold]
    fn grow_for(&mut self, bucket: usize, entry: Entry) {
        self.buckets.resize_with(self.buckets.len().max(bucket + 1), Vec::new);
        self.buckets[bucket].reserve(LEAST_ROOM);
        self.buckets[bucket].push(entry);
    }
}
