//! Numbers as text. With `Display`, printing a short game's answer takes longer than playing it.

const ZEROS: u32 = u32::from_le_bytes(*b"0000");

/// Adds the digits of `number` to `text`.
///
/// ```
/// let mut text = b"#".to_vec();
/// gridsim_puzzle::write_decimal(1020, &mut text);
/// assert_eq!(text, b"#1020");
/// ```
#[inline(always)]
pub fn write_decimal(number: u64, text: &mut Vec<u8>) {
    if number >= 10_000 {
        return write_long(number, text);
    }
    // All four are written and the spare ones cut off, so nothing branches on the length.
    let digits = four_digits(number as u32);
    let leading_zeros = (digits | 1 << 24).trailing_zeros() / 8;
    let end = text.len() + 4 - leading_zeros as usize;
    text.extend_from_slice(&((digits | ZEROS) >> (8 * leading_zeros)).to_le_bytes());
    text.truncate(end);
}

#[inline(never)]
fn write_long(number: u64, text: &mut Vec<u8>) {
    write_decimal(number / 10_000, text);
    text.extend_from_slice(&(four_digits((number % 10_000) as u32) | ZEROS).to_le_bytes());
}

/// A digit in each byte, the first in the lowest.
#[inline(always)]
fn four_digits(number: u32) -> u32 {
    let pairs = (number / 100) | (number % 100) << 16;
    // Both at once: below 100, 103 / 2¹⁰ is near enough to a tenth.
    let tens = ((pairs * 103) >> 10) & 0x000F_000F;
    tens | (pairs - tens * 10) << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_writes_what_display_does() {
        let round_powers = (1..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        let every_half = (0..10_000).flat_map(|half| [half, half * 10_000, half * 10_001]);
        for number in round_powers.chain(every_half).chain([u64::MAX]) {
            let mut text = b"x".to_vec();
            write_decimal(number, &mut text);
            assert_eq!(text, format!("x{number}").as_bytes());
        }
    }
}
