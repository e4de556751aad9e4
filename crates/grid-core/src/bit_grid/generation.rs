//! Life and its kin. The count of each 3×3 block is kept as one word for each of its binary digits,
//! so 64 cells are added at once: first along the rows, then down the columns.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use super::bits::{self, WORD};
use crate::BitGrid;

impl BitGrid {
    /// The cells that pass `rule(is_in_the_set, neighbors)`, where `neighbors` is how many of the
    /// eight cells around are in the set. `rule` is asked once for each case, not for each cell.
    ///
    /// ```
    /// # use grid_core::{BitGrid, Bounds};
    /// let life = |is_alive, neighbors| neighbors == 3 || (is_alive && neighbors == 2);
    /// let bounds = Bounds::new(4, 5);
    /// let top = BitGrid::from_positions(bounds, [(0, 1), (0, 2), (0, 3)]);
    /// assert_eq!(top.next_generation(life).to_string(), "..#..\n\
    ///                                                    ..#..\n\
    ///                                                    .....\n\
    ///                                                    .....");
    /// assert_eq!(top.wrapping_next_generation(life).to_string(), "..#..\n\
    ///                                                             ..#..\n\
    ///                                                             .....\n\
    ///                                                             ..#..");
    /// ```
    #[inline]
    #[must_use]
    pub fn next_generation(&self, rule: impl Fn(bool, usize) -> bool) -> Self {
        self.generation(false, rule)
    }

    /// Like [`next_generation`](Self::next_generation) when opposite edges are joined. On a narrow
    /// torus a cell counts once for each direction that leads to it.
    #[inline]
    #[must_use]
    pub fn wrapping_next_generation(&self, rule: impl Fn(bool, usize) -> bool) -> Self {
        self.generation(true, rule)
    }

    fn generation(&self, wraps: bool, rule: impl Fn(bool, usize) -> bool) -> Self {
        if self.bounds.is_empty() {
            return self.clone();
        }
        let (cols, cells) = (self.bounds.cols(), self.aligned_rows());
        let (stride, length) = (cols.div_ceil(WORD), cells.len());
        let [ones, twos] = row_sums(&cells, cols, wraps);
        let [ones, twos] =
            [&ones, &twos].map(|sums| [0, 1, 2].map(|row| &sums[row * stride..][..length]));

        // These are constants for a plain rule, and the compiler drops the cases that give nothing.
        let all_if = |passes: bool| if passes { u64::MAX } else { 0 };
        let if_out: [u64; 10] = array::from_fn(|block| all_if(block < 9 && rule(false, block)));
        let if_in: [u64; 10] = array::from_fn(|block| all_if(block > 0 && rule(true, block - 1)));

        let mut words = vec![0; length];
        for index in 0..length {
            let (one, carried_two) = add(ones[0][index], ones[1][index], ones[2][index]);
            let (two, four) = add(twos[0][index], twos[1][index], twos[2][index]);
            let (two, carried_four) = (two ^ carried_two, two & carried_two);
            let (four, eight) = (four ^ carried_four, four & carried_four);

            let case = |block: usize| select(cells[index], if_in[block], if_out[block]);
            let pair = |block: usize| select(one, case(block + 1), case(block));
            let below_eight =
                select(four, select(two, pair(6), pair(4)), select(two, pair(2), pair(0)));
            words[index] = select(eight, pair(8), below_eight);
        }
        self.with_aligned_rows(words)
    }

    /// The words, with each row starting a new one.
    fn aligned_rows(&self) -> Cow<'_, [u64]> {
        let cols = self.bounds.cols();
        if cols.is_multiple_of(WORD) {
            return Cow::Borrowed(&self.words);
        }
        let mut words = vec![0; self.bounds.rows() * cols.div_ceil(WORD)];
        for (row, target) in words.chunks_exact_mut(cols.div_ceil(WORD)).enumerate() {
            bits::copy(target, 0, &self.words, row * cols, cols);
        }
        Cow::Owned(words)
    }

    /// A set of the same bounds, from words laid out as [`Self::aligned_rows`] gives them.
    fn with_aligned_rows(&self, words: Vec<u64>) -> Self {
        let cols = self.bounds.cols();
        if cols.is_multiple_of(WORD) {
            return Self { bounds: self.bounds, words };
        }
        let mut set = Self::new(self.bounds);
        for (row, source) in words.chunks_exact(cols.div_ceil(WORD)).enumerate() {
            bits::copy(&mut set.words, row * cols, source, 0, cols);
        }
        set
    }
}

/// Each cell added to those on its left and right: the last digits, and the carries. Both have a
/// row more above and below, for what lies beyond the edge.
fn row_sums(cells: &[u64], cols: usize, wraps: bool) -> [Vec<u64>; 2] {
    let (stride, length) = (cols.div_ceil(WORD), cells.len());
    let mut sums = [(); 2].map(|()| vec![0; length + 2 * stride]);
    let [ones, twos] = sums.each_mut().map(|sums| &mut sums[stride..][..length]);

    // All rows as one long run, which vectorises; the ends of each are put right afterwards.
    for ((one, two), words) in ones[1..].iter_mut().zip(&mut twos[1..]).zip(cells.windows(3)) {
        (*one, *two) = add_sideways(words[0] >> (WORD - 1), words[1], words[2] << (WORD - 1));
    }
    let (last, last_bit) = (stride - 1, (cols - 1) % WORD);
    let rows = ones.chunks_exact_mut(stride).zip(twos.chunks_exact_mut(stride));
    for ((ones, twos), row) in rows.zip(cells.chunks_exact(stride)) {
        let before = row[last] >> last_bit & u64::from(wraps);
        let after = (row[0] & u64::from(wraps)) << last_bit;
        if last == 0 {
            (ones[0], twos[0]) = add_sideways(before, row[0], after);
        } else {
            (ones[0], twos[0]) = add_sideways(before, row[0], row[1] << (WORD - 1));
            (ones[last], twos[last]) = add_sideways(row[last - 1] >> (WORD - 1), row[last], after);
        }
    }

    if wraps {
        for sums in &mut sums {
            sums.copy_within(length..length + stride, 0);
            sums.copy_within(stride..2 * stride, length + stride);
        }
    }
    sums
}

/// `before` and `after` are the bits that come in at the two ends, each in its place.
#[inline]
fn add_sideways(before: u64, word: u64, after: u64) -> (u64, u64) {
    add(word << 1 | before, word, word >> 1 | after)
}

/// For each bit, the last digit and the carry of the sum.
#[inline]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

#[inline]
fn select(mask: u64, if_set: u64, if_clear: u64) -> u64 {
    mask & if_set | !mask & if_clear
}
