//! Seeded chance that gives the same numbers on every platform and in every release.
//!
//! Only `ChaCha`'s raw words are promised to stay, so ranges and shuffles are made from them here.

use std::ops::RangeInclusive;

use grid_core::{Bounds, Offset, Pos};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A seeded source of chance.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(stream);
        Self(words)
    }

    /// A number in `range`; its start, if it is empty.
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end().saturating_sub(*range.start())) + 1;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as u32
    }

    /// An index below `length`; 0, if that is 0.
    pub fn index(&mut self, length: usize) -> usize {
        self.roll(0..=(length as u32).saturating_sub(1)) as usize
    }

    /// `true` in `percent` of 100 cases.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.roll(0..=99) < percent
    }

    /// One of `choices`.
    pub fn pick<T: Copy, const COUNT: usize>(&mut self, choices: [T; COUNT]) -> T {
        const { assert!(COUNT > 0) };
        choices[self.index(COUNT)]
    }

    /// The items in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
        items
    }

    /// A cell of `bounds`.
    pub fn cell(&mut self, bounds: Bounds) -> Pos {
        bounds.top_left()
            + Offset::new(self.index(bounds.rows()) as i32, self.index(bounds.cols()) as i32)
    }
}
