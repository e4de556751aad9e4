//! Set operations, a word at a time.

use alloc::borrow::Cow;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use super::bits::{self, WORD};
use crate::{BitGrid, Bounds};

impl BitGrid {
    /// This set's words, laid out for `bounds`.
    #[inline]
    fn words_for(&self, bounds: Bounds) -> Cow<'_, [u64]> {
        if bounds == self.bounds {
            return Cow::Borrowed(&self.words);
        }
        let mut other = Self::new(bounds);
        let shared = bounds.intersection(self.bounds).unwrap_or_default();
        for start in shared.col(shared.top_left().col) {
            let (from, to) = (self.bounds.slot(start), bounds.slot(start));
            bits::copy(&mut other.words, to, &self.words, from, shared.cols());
        }
        Cow::Owned(other.words)
    }
}

/// An operator, for sets and references to them. A set on the left is reused for the result.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $Assign<&BitGrid> for BitGrid {
            fn $assign(&mut self, other: &BitGrid) {
                for (word, &$b) in self.words.iter_mut().zip(&*other.words_for(self.bounds)) {
                    let $a = *word;
                    *word = $word;
                }
            }
        }

        impl $Assign for BitGrid {
            fn $assign(&mut self, other: BitGrid) {
                self.$assign(&other);
            }
        }

        impl $Op for &BitGrid {
            type Output = BitGrid;

            fn $op(self, other: &BitGrid) -> BitGrid {
                let other = other.words_for(self.bounds);
                let words = self.words.iter().zip(&*other).map(|(&$a, &$b)| $word).collect();
                BitGrid { bounds: self.bounds, words }
            }
        }

        impl $Op<BitGrid> for &BitGrid {
            type Output = BitGrid;

            fn $op(self, other: BitGrid) -> BitGrid {
                self.$op(&other)
            }
        }

        impl $Op<&BitGrid> for BitGrid {
            type Output = BitGrid;

            fn $op(mut self, other: &BitGrid) -> BitGrid {
                self.$assign(other);
                self
            }
        }

        impl $Op for BitGrid {
            type Output = BitGrid;

            fn $op(self, other: BitGrid) -> BitGrid {
                self.$op(&other)
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl Not for BitGrid {
    type Output = BitGrid;

    fn not(mut self) -> BitGrid {
        self.words.iter_mut().for_each(|word| *word = !*word);
        let area = self.bounds.area();
        bits::clear(&mut self.words, area, area.wrapping_neg() % WORD);
        self
    }
}

impl Not for &BitGrid {
    type Output = BitGrid;

    fn not(self) -> BitGrid {
        !self.clone()
    }
}
