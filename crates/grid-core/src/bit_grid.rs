//! A set of cells, at one bit each.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter};

use crate::{Bounds, Pos};

const WORD: usize = u64::BITS as usize;

/// A set of the cells of some [`Bounds`], at one bit a cell. Nothing outside is ever in it.
///
/// ```
/// use grid_core::{BitGrid, Bounds, Pos};
///
/// let mut seen = BitGrid::new(Bounds::square(100));
/// assert!(seen.insert(Pos::new(4, 2)));
/// assert!(!seen.insert(Pos::new(4, 2)));
/// assert!(seen.contains(Pos::new(4, 2)));
/// assert_eq!(seen.len(), 1);
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct BitGrid {
    bounds: Bounds,
    /// In reading order, lowest bit first. Bits past the area stay 0.
    words: Vec<u64>,
}

impl BitGrid {
    /// The empty set.
    pub fn new(bounds: Bounds) -> Self {
        Self { bounds, words: vec![0; bounds.area().div_ceil(WORD)] }
    }

    /// The positions that can be in the set.
    #[inline]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether `pos` is in the set.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.locate(pos).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Adds `pos`, and says whether the set changed: not if it was there, or is outside.
    #[inline]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let Some((word, bit)) = self.locate(pos) else { return false };
        let before = self.words[word];
        self.words[word] = before | bit;
        before & bit == 0
    }

    /// Takes `pos` out, and says whether it was in the set.
    #[inline]
    pub fn remove(&mut self, pos: Pos) -> bool {
        let Some((word, bit)) = self.locate(pos) else { return false };
        let before = self.words[word];
        self.words[word] = before & !bit;
        before & bit != 0
    }

    /// Takes every cell out.
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// The number of cells in the set, counted 64 at a time.
    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether no cell is in the set.
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The cells in the set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone {
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
            let mut rest = word;
            iter::from_fn(move || {
                let lowest = rest.trailing_zeros() as usize;
                rest &= rest.checked_sub(1)?;
                Some(self.bounds.pos_at(index * WORD + lowest))
            })
        })
    }

    #[inline]
    fn locate(&self, pos: Pos) -> Option<(usize, u64)> {
        let slot = self.bounds.slot(pos);
        (slot < self.bounds.area()).then(|| (slot / WORD, 1 << (slot % WORD)))
    }
}

/// Adds each position that is inside the bounds.
impl Extend<Pos> for BitGrid {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, positions: I) {
        for pos in positions {
            self.insert(pos);
        }
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid of {} ", self.bounds)?;
        f.debug_set().entries(self.iter()).finish()
    }
}
