//! A set of cells, at one bit each.

mod bits;
mod generation;
mod members;
mod operators;
mod shift;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

pub use members::Members;

use self::bits::WORD;
use crate::grid::debug_board;
use crate::{Bounds, Grid, Pos};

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
///
/// `&`, `|`, `^`, `-` (without) and `!` work on 64 cells at a time, as does
/// [`shifted`](Self::shifted). They take sets or references. The result has the bounds of the left
/// side, and cells of the right side that lie outside those are ignored.
///
/// ```
/// use grid_core::{BitGrid, Dir4, Grid};
///
/// let map: Grid<char> = ">>.>#".parse()?;
/// let cars = BitGrid::from_fn(map.bounds(), |pos| map[pos] == '>');
/// let free = BitGrid::from_fn(map.bounds(), |pos| map[pos] == '.');
/// let moving = &cars & free.shifted(Dir4::Left);
/// assert_eq!(((cars - &moving) | moving.shifted(Dir4::Right)).to_string(), "#.##.");
/// # Ok::<(), grid_core::ParseError>(())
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

    /// The set of those of `positions` that are inside `bounds`.
    pub fn from_positions(bounds: Bounds, positions: impl IntoIterator<Item: Into<Pos>>) -> Self {
        let mut set = Self::new(bounds);
        set.extend(positions.into_iter().map(Into::into));
        set
    }

    /// The set of the cells that pass `test`, which is called in reading order.
    pub fn from_fn(bounds: Bounds, mut test: impl FnMut(Pos) -> bool) -> Self {
        let mut set = Self::new(bounds);
        for (slot, pos) in bounds.positions().enumerate() {
            set.words[slot / WORD] |= u64::from(test(pos)) << (slot % WORD);
        }
        set
    }

    /// The positions that can be in the set.
    #[inline]
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether `pos` is in the set.
    #[inline]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.locate(pos.into()).is_some_and(|(word, bit)| self.words[word] & bit != 0)
    }

    /// Adds `pos`, and says whether the set changed: not if it was there, or is outside.
    #[inline]
    pub fn insert(&mut self, pos: impl Into<Pos>) -> bool {
        let Some((word, bit)) = self.locate(pos.into()) else { return false };
        let before = self.words[word];
        self.words[word] = before | bit;
        before & bit == 0
    }

    /// Takes `pos` out, and says whether it was in the set.
    #[inline]
    pub fn remove(&mut self, pos: impl Into<Pos>) -> bool {
        let Some((word, bit)) = self.locate(pos.into()) else { return false };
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

    fn symbol(&self, pos: Pos) -> char {
        if self.contains(pos) { '#' } else { '.' }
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

/// Writes as a [`Grid`] does, with `#` for a cell in the set and `.` for any other.
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::from_fn(self.bounds, |pos| self.symbol(pos)).fmt(f)
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_board(f, "BitGrid", self.bounds, |pos| self.symbol(pos).into())
    }
}
