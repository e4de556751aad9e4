//! Runs of bits that start anywhere in a slice of words, lowest bit first.

pub(super) const WORD: usize = u64::BITS as usize;

/// Copies `length` bits, from bit `from` of `source` to bit `to` of `target`.
#[inline]
pub(super) fn copy(target: &mut [u64], to: usize, source: &[u64], from: usize, length: usize) {
    let head = length.min(to.wrapping_neg() % WORD);
    let (whole, tail) = ((length - head) / WORD, (length - head) % WORD);
    if head > 0 {
        write(target, to, head, read(source, from));
    }
    if whole > 0 {
        copy_words(&mut target[(to + head) / WORD..][..whole], source, from + head);
    }
    if tail > 0 {
        write(target, to + length - tail, tail, read(source, from + length - tail));
    }
}

/// Sets `length` bits to 0, from bit `at` on.
#[inline]
pub(super) fn clear(target: &mut [u64], mut at: usize, length: usize) {
    let end = at + length;
    while at < end {
        let in_this_word = (end - at).min(WORD - at % WORD);
        write(target, at, in_this_word, 0);
        at += in_this_word;
    }
}

fn copy_words(target: &mut [u64], source: &[u64], from: usize) {
    let (source, shift) = (&source[from / WORD..], from % WORD);
    if shift == 0 {
        return target.copy_from_slice(&source[..target.len()]);
    }
    for (word, (low, high)) in target.iter_mut().zip(source.iter().zip(&source[1..])) {
        *word = low >> shift | high << (WORD - shift);
    }
}

/// A word's worth of bits from bit `at` on; past the end they are 0.
#[inline]
fn read(source: &[u64], at: usize) -> u64 {
    let (low, high) = (source[at / WORD], source.get(at / WORD + 1).copied().unwrap_or(0));
    ((u128::from(high) << WORD | u128::from(low)) >> (at % WORD)) as u64
}

/// Writes the lowest `length` of `bits`, at least one, which all go into one word.
#[inline]
fn write(target: &mut [u64], at: usize, length: usize, bits: u64) {
    let mask = u64::MAX >> (WORD - length) << (at % WORD);
    let word = &mut target[at / WORD];
    *word = *word & !mask | bits << (at % WORD) & mask;
}
