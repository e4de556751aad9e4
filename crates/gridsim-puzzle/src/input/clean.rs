//! The fast path, for lines as a judge writes them: numbers of one or two digits, single spaces,
//! a line feed. It never reports an error; whatever it declines goes to the scanner.

/// Reads a line of `WIDTH` small numbers. Returns them and the line's length.
#[inline(always)]
pub(super) fn short_line<const WIDTH: usize>(bytes: &[u8]) -> Option<([i32; WIDTH], usize)> {
    let bytes: &[u8; 16] = bytes.first_chunk()?;
    let (mut values, mut at, mut is_clean) = ([0; WIDTH], 0, true);
    for (field, value) in values.iter_mut().enumerate() {
        let (first, second) =
            (bytes.get(at)?.wrapping_sub(b'0'), bytes.get(at + 1)?.wrapping_sub(b'0'));
        let has_two = second < 10;
        *value =
            i32::from(if has_two { first.wrapping_mul(10).wrapping_add(second) } else { first });
        at += 2 + usize::from(has_two);
        is_clean &=
            (first < 10) & (*bytes.get(at - 1)? == if field + 1 < WIDTH { b' ' } else { b'\n' });
    }
    is_clean.then_some((values, at))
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
