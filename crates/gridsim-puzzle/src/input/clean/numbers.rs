//! Clean text to numbers, a vector at a time.
//!
//! Each byte works out the number that would end before it, and those at the gaps are kept. So no
//! step branches on how long a number is, and no line waits for the one before.
//!
//! ```text
//! text     1  2  _  7  _  3  0  5  CR LF
//! before      1  12    7     3  30 305
//! kept           12    7           305, which ends a line
//! ```

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u8x16, u8x32, u16x8, u16x16};

/// Text comes with so many of the bytes before it: a number's four digits, and one to show that there
/// is no fifth. The last is a line feed.
pub(super) const LOOKBACK: usize = 5;
/// A vector's bytes are read with one more, since a line may end after a space.
const LOOKAHEAD: usize = 1;
/// Added to a number that ends its line.
pub(super) const ENDS_LINE: u16 = 0x8000;
const VECTOR: usize = 32;
/// Few enough to stay in the nearest cache until they are used.
const MOST_BYTES: usize = 2048;
/// A number and its gap take two bytes or more. So a pair of bytes ends one number at most, and each
/// pair has a 16-bit lane. Numbers are closed up in groups of this many lanes.
const GROUP: usize = 8;
const ROOM: usize = MOST_BYTES / 2 + GROUP;

/// For each set of lanes in a group, the bytes that bring those to the front.
static CLOSE_UP: [[u8; 2 * GROUP]; 1 << GROUP] = {
    let mut all = [[0; _]; _];
    let mut set = 0;
    while set < all.len() {
        let (mut lanes, mut kept) = (set, 0);
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as u8;
            (all[set][2 * kept], all[set][2 * kept + 1]) = (2 * lane, 2 * lane + 1);
            lanes &= lanes - 1;
            kept += 1;
        }
        set += 1;
    }
    all
};

/// The numbers at the start of a text, as far as it is clean.
pub(super) struct Numbers {
    values: [u16; ROOM],
    /// The length of the text up to each number's end, with its gap or line end.
    ends: [u16; ROOM],
    count: usize,
}

impl Numbers {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { values: [0; _], ends: [0; _], count: 0 })
    }

    #[inline(always)]
    pub(super) fn values(&self) -> &[u16] {
        &self.values[..self.count]
    }

    #[inline(always)]
    pub(super) fn end_of(&self, nth: usize) -> u16 {
        self.ends[nth]
    }

    #[inline(always)]
    pub(super) fn read<S: Simd>(&mut self, simd: S, text: &[u8]) {
        let text = &text[..text.len().min(LOOKBACK + MOST_BYTES + LOOKAHEAD)];
        let (mut count, mut length) = (0, 0);
        while let Some(bytes) = text[length..].first_chunk() {
            let Block { values, ends, kept, strays } = Block::read(simd, bytes);
            let (values, ends) = (values.split(), (ends + length as u16).split());
            count = self.keep(count, values.0, ends.0, kept as u8);
            count = self.keep(count, values.1, ends.1, (kept >> GROUP) as u8);
            if strays != 0 {
                length += strays.trailing_zeros() as usize;
                break;
            }
            length += VECTOR;
        }
        // A number counts only if all of its gap is clean: the LF after a CR too.
        while count > 0 && usize::from(self.ends[count - 1]) > length {
            count -= 1;
        }
        self.count = count;
    }

    /// Adds the `kept` lanes after the first `count` numbers, and gives the new count.
    #[inline(always)]
    fn keep<S: Simd>(&mut self, count: usize, values: u16x8<S>, ends: u16x8<S>, kept: u8) -> usize {
        let order = u8x16::load_array_ref(values.simd, &CLOSE_UP[usize::from(kept)]);
        // This changes no count, and spares the checks of bounds.
        let at = count % (MOST_BYTES / 2);
        values.swizzle_dyn(order).store_slice(&mut self.values[at..][..GROUP]);
        ends.swizzle_dyn(order).store_slice(&mut self.ends[at..][..GROUP]);
        count + kept.count_ones() as usize
    }
}

/// What ends in each pair of a vector's bytes.
struct Block<S: Simd> {
    values: u16x16<S>,
    ends: u16x16<S>,
    /// The pairs in which a number does end.
    kept: u64,
    /// The bytes that are not clean. From the first of them on, the rest means nothing.
    strays: u32,
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    fn read(simd: S, text: &[u8; LOOKBACK + VECTOR + LOOKAHEAD]) -> Self {
        let [next, byte, ones, tens, hundreds, thousands, fifth] = [
            u8x32::from_slice(simd, &text[6..][..VECTOR]),
            u8x32::from_slice(simd, &text[5..][..VECTOR]),
            u8x32::from_slice(simd, &text[4..][..VECTOR]),
            u8x32::from_slice(simd, &text[3..][..VECTOR]),
            u8x32::from_slice(simd, &text[2..][..VECTOR]),
            u8x32::from_slice(simd, &text[1..][..VECTOR]),
            u8x32::from_slice(simd, &text[..VECTOR]),
        ];
        let is_gap = !is_digit(byte) & is_digit(ones);
        let (is_cr, is_lf) = (byte.simd_eq(b'\r'), byte.simd_eq(b'\n'));
        let (is_space, is_break) = (byte.simd_eq(b' '), is_cr | is_lf);
        let mut ends_line = is_gap & is_break;
        let mut is_good = ends_line | (is_gap & is_space) | (byte - b'0').simd_le(9);
        let mut ends = u8x32::load_array(simd, const { one_to_32() }) + one_where(is_cr);

        let trails = is_gap & is_space & !is_digit(next);
        let follows_space = is_break & ones.simd_eq(b' ');
        if (trails | follows_space).any_true() {
            let trails_cr = trails & next.simd_eq(b'\r');
            let trails = trails_cr | (trails & next.simd_eq(b'\n'));
            ends_line |= trails;
            is_good |= follows_space;
            ends += one_where(trails) + one_where(trails_cr);
        }
        let after_cr = ones.simd_eq(b'\r');
        let mut strays = !((is_good & !after_cr) | (after_cr & is_lf)).to_bitmask() as u32;

        let mut values = by_pair(is_gap, two_digits(tens, ones));
        let has_three = is_gap & is_digit(tens) & is_digit(hundreds);
        if has_three.any_true() {
            values += by_pair(has_three, two_digits(thousands, hundreds)) * 100;
            strays |= (has_three & is_digit(thousands) & is_digit(fifth)).to_bitmask() as u32;
        }
        let flags = by_pair(ends_line, u8x32::splat(simd, u8::MAX)) * ENDS_LINE;
        let ends = by_pair(is_gap, ends);
        let kept = ends.cast_signed().simd_gt(0).to_bitmask();
        Self { values: values | flags, ends, kept, strays }
    }
}

const fn one_to_32() -> [u8; VECTOR] {
    let (mut all, mut nth) = ([0; _], 0);
    while nth < VECTOR {
        all[nth] = nth as u8 + 1;
        nth += 1;
    }
    all
}

/// True of clean text, whose other bytes all come before the digits.
#[inline(always)]
fn is_digit<S: Simd>(bytes: u8x32<S>) -> mask8x32<S> {
    bytes.cast_signed().simd_gt(b'0' as i8 - 1)
}

#[inline(always)]
fn one_where<S: Simd>(chosen: mask8x32<S>) -> u8x32<S> {
    chosen.to_vector().cast_unsigned() & 1
}

/// The `chosen` bytes, each in its pair's lane.
#[inline(always)]
fn by_pair<S: Simd>(chosen: mask8x32<S>, bytes: u8x32<S>) -> u16x16<S> {
    (bytes & chosen.to_vector().cast_unsigned()).pairwise_widening_add()
}

/// A gap in place of a digit counts as 0.
#[inline(always)]
fn two_digits<S: Simd>(tens: u8x32<S>, ones: u8x32<S>) -> u8x32<S> {
    // No processor multiplies bytes. With four bits in each, none carries into the next.
    let tens = (tens.saturating_sub(b'0') & 0x0F).bitcast::<u16x16<S>>() * 10;
    tens.bitcast::<u8x32<S>>() + ones.saturating_sub(b'0')
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use gridsim_testkit::batches::levels;
    use gridsim_testkit::for_all;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// Each value and end, up to the first thing that is not clean.
    fn plainly(text: &[u8]) -> Vec<(u16, u16)> {
        let (mut numbers, mut end) = (Vec::new(), 0);
        loop {
            let digits = text[end..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            let (flag, gap) = match (digits, &text[end + digits..]) {
                (1..=4, [b' ', b'\n', ..]) => (ENDS_LINE, 2),
                (1..=4, [b' ', b'\r', b'\n', ..]) => (ENDS_LINE, 3),
                (1..=4, [b' ', b'\r', ..]) => return numbers,
                (1..=4, [b' ', ..]) => (0, 1),
                (1..=4, [b'\n', ..]) => (ENDS_LINE, 1),
                (1..=4, [b'\r', b'\n', ..]) => (ENDS_LINE, 2),
                _ => return numbers,
            };
            let value: u16 = str::from_utf8(&text[end..][..digits]).unwrap().parse().unwrap();
            end += digits + gap;
            numbers.push((value | flag, end as u16));
        }
    }

    fn texts() -> impl Strategy<Value = Vec<u8>> {
        let number = prop_oneof![4 => 0..10, 2 => 10..100, 1 => 100..10_000];
        let word = (number, select(&[" ", " ", " ", "\n", "\r\n", " \n", " \r\n"]))
            .prop_map(|(n, gap)| format!("{n}{gap}"));
        let stray = prop_oneof![3 => select(b"0019 \r\n/:"), 1 => any::<u8>()];
        (vec(word, 0..900), vec(stray, 0..8), vec(0..10_u8, 20)).prop_map(
            |(words, strays, more)| {
                let more = more.into_iter().flat_map(|digit| [b'0' + digit, b' ']);
                words.concat().bytes().chain(strays).chain(more).collect()
            },
        )
    }

    #[test]
    fn every_level_reads_what_a_plain_loop_does() {
        for_all(1000, (any::<[u8; LOOKBACK - 1]>(), texts()), |(before, text)| {
            let whole_vectors = (text.len() - LOOKAHEAD).min(MOST_BYTES) / VECTOR * VECTOR;
            let mut expected = plainly(&text);
            expected.retain(|&(_, end)| usize::from(end) <= whole_vectors);
            let text = [&before[..], b"\n", &text].concat();
            for level in levels() {
                let mut numbers = Numbers::new();
                dispatch!(level, simd => numbers.read(simd, &text));
                let found = numbers.values().iter().copied().zip(numbers.ends);
                assert_eq!(Vec::from_iter(found), expected, "{level:?}");
            }
        });
    }

    #[test]
    fn the_densest_text_fits() {
        let text = ["\n".repeat(LOOKBACK), "7 ".repeat(MOST_BYTES)].concat();
        let mut numbers = Numbers::new();
        dispatch!(fearless_simd::Level::new(), simd => numbers.read(simd, text.as_bytes()));
        assert_eq!(numbers.values(), [7; MOST_BYTES / 2]);
    }
}
