//! The fast path, for lines as a judge writes them: numbers of one or two digits, single spaces,
//! a line feed. It never reports an error; whatever it declines goes to the scanner.
//!
//! A short line is read as one word. Which of its bytes are digits gives its [`Shape`], and the shape
//! says where the numbers are, so no step branches on how long a number is.

/// Times a byte, this is that byte eight times.
const EACH: u64 = u64::MAX / 0xFF;
/// Of `0`-`9`, space and line feed, only digits have bit 4, and only the line feed lacks bit 5.
const DIGIT_BIT: u32 = 4;
const PRINTABLE_BIT: u32 = 5;
/// Multiplying by this gathers the lowest bit of each byte in the top byte.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// Where a line has digits and where spaces.
#[derive(Clone, Copy)]
struct Shape<const WIDTH: usize> {
    /// The bytes before the line feed.
    mask: u64,
    /// The line, with every digit a `0`.
    zeros: u64,
    /// Added to the differences from `zeros`, it sets the top bit of each that is too large.
    headroom: u64,
    /// The bit at which each number's last digit starts.
    ends: [u8; WIDTH],
    length: u8,
}

impl<const WIDTH: usize> Shape<WIDTH> {
    /// By the set of bytes that are digits.
    const ALL: &[Self; 256] = &{
        let mut all = [Self::NONE; 256];
        let mut digits = 0;
        while digits < all.len() {
            all[digits] = Self::of(digits);
            digits += 1;
        }
        all
    };
    /// No line is this short.
    const NONE: Self = Self { mask: 0, zeros: 0, headroom: 0, ends: [0; WIDTH], length: 0 };

    const fn of(digits: usize) -> Self {
        let mut shape = Self::NONE;
        let mut field = 0;
        while field < WIDTH {
            let count = (digits >> shape.length).trailing_ones();
            if count == 0 || count > 2 {
                return Self::NONE;
            }
            shape.add(b'0', 9);
            if count == 2 {
                shape.add(b'0', 9);
            }
            shape.ends[field] = 8 * (shape.length - 1);
            field += 1;
            if field < WIDTH && shape.length < 8 {
                shape.add(b' ', 0);
            }
        }
        shape.length += 1;
        shape
    }

    const fn add(&mut self, least: u8, range: u8) {
        let shift = 8 * self.length;
        self.mask |= 0xFF << shift;
        self.zeros |= (least as u64) << shift;
        self.headroom |= (0x7F - range as u64) << shift;
        self.length += 1;
    }
}

/// Reads a line of `WIDTH` small numbers. Returns them and the line's length.
#[inline(always)]
pub(super) fn short_line<const WIDTH: usize>(bytes: &[u8]) -> Option<([i32; WIDTH], usize)> {
    let bytes: &[u8; 9] = bytes.first_chunk()?;
    let word = u64::from_le_bytes(*bytes.first_chunk()?);
    // The shape has the length too, but the next line should not have to wait for a look-up.
    let length = (!word & EACH << PRINTABLE_BIT).trailing_zeros() as usize / 8 + 1;
    let shape =
        &Shape::<WIDTH>::ALL[((word >> DIGIT_BIT & EACH).wrapping_mul(GATHER) >> 56) as usize];
    let digits = (word ^ shape.zeros) & shape.mask;
    let strays = (digits | digits.wrapping_add(shape.headroom)) & EACH << 7;
    // Each byte gains ten times the one before it, which is 0 if that was a space.
    let numbers = digits.wrapping_mul(10 << 8 | 1);
    let is_clean = strays == 0 && length == shape.length.into() && bytes[length - 1] == b'\n';
    is_clean.then(|| (shape.ends.map(|end| i32::from((numbers >> end) as u8)), length))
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
