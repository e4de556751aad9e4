//! The fast path, for lines as a judge writes them: numbers of up to four digits, single spaces, and
//! LF or CRLF, perhaps after a space. It never reports an error; what it declines goes to the scanner.
//!
//! The numbers of many lines are read ahead at once (`numbers`), whichever games they belong to. A
//! record is then the next few of them, if the last of those ends a line and no other does.

mod numbers;

use std::array;

use fearless_simd::{Level, dispatch};

use self::numbers::{ENDS_LINE, LOOKBACK, Numbers};
use super::source::Source;

/// Numbers that have been read ahead of a source.
pub(super) struct CleanLines {
    numbers: Box<Numbers>,
    /// How many of them have been taken.
    taken: usize,
    /// The source's offsets where the first number begins, and where the next does. They are of no
    /// use once the source stands anywhere else.
    start: u64,
    offset: u64,
    level: Level,
}

impl CleanLines {
    pub(super) fn new() -> Self {
        Self { numbers: Numbers::new(), taken: 0, start: 0, offset: u64::MAX, level: Level::new() }
    }

    /// For a source whose offsets begin again.
    pub(super) fn forget(&mut self) {
        self.offset = u64::MAX;
    }

    /// Fills `records` with what `accept` makes of a line each, until it refuses one. Returns how
    /// many are done.
    #[inline(always)]
    pub(super) fn take_records<const WIDTH: usize, T>(
        &mut self,
        source: &mut Source<'_>,
        records: &mut [T],
        mut accept: impl FnMut([i32; WIDTH]) -> Option<T>,
    ) -> usize {
        let lines = self.ahead(source, WIDTH).as_chunks::<WIDTH>().0;
        let mut done = 0;
        while done < lines.len().min(records.len()) {
            let values: [u16; WIDTH] = array::from_fn(|nth| {
                lines[done][nth] ^ if nth + 1 == WIDTH { ENDS_LINE } else { 0 }
            });
            if values.iter().fold(0, |all, value| all | value) >= ENDS_LINE {
                break;
            }
            let Some(record) = accept(values.map(i32::from)) else { break };
            records[done] = record;
            done += 1;
        }
        self.pass(source, done, WIDTH);
        done
    }

    /// Fills some rows of `cells` with what `decode` makes of each number, and returns how many. If
    /// anything is amiss in them, that is none.
    #[inline(always)]
    pub(super) fn take_rows<T: Copy>(
        &mut self,
        source: &mut Source<'_>,
        cells: &mut [T],
        width: usize,
        decode: impl Fn(i32) -> Option<T>,
    ) -> usize {
        let numbers = self.ahead(source, width);
        let rows = (numbers.len().min(cells.len()) as u32 / width as u32) as usize;
        let numbers = &numbers[..rows * width];
        // One loop for all rows, and no way out of it, so that the compiler can use vectors.
        let (mut line_ends, mut are_known) = (0, true);
        for (cell, &number) in cells.iter_mut().zip(numbers) {
            let decoded = decode((number & !ENDS_LINE).into());
            *cell = decoded.unwrap_or(*cell);
            are_known &= decoded.is_some();
            line_ends += u16::from(number >= ENDS_LINE);
        }
        let are_whole = (1..=rows).all(|row| numbers[row * width - 1] >= ENDS_LINE);
        let done = if are_known && are_whole && usize::from(line_ends) == rows { rows } else { 0 };
        self.pass(source, done, width);
        done
    }

    /// Whether the next line is known to begin with a number, and not to have just `width` of them.
    #[inline]
    pub(super) fn has_other_width_next(&self, source: &Source<'_>, width: usize) -> bool {
        // Without the number after them, the line might yet end after more spaces.
        let numbers = self.numbers.values().get(self.taken..=self.taken + width);
        source.offset() == self.offset
            && matches!(numbers, Some([.., last, _]) if *last < ENDS_LINE)
    }

    /// The numbers from where `source` stands. If there are under `wanted`, it reads ahead again.
    #[inline(always)]
    fn ahead(&mut self, source: &Source<'_>, wanted: usize) -> &[u16] {
        if source.offset() != self.offset || self.numbers.values().len() < self.taken + wanted {
            self.read_ahead(source);
        }
        &self.numbers.values()[self.taken..]
    }

    #[inline(never)]
    fn read_ahead(&mut self, source: &Source<'_>) {
        let text = source.buffered_after(LOOKBACK).filter(|text| text[LOOKBACK - 1] == b'\n');
        dispatch!(self.level, simd => self.numbers.read(simd, text.unwrap_or_default()));
        (self.taken, self.start, self.offset) = (0, source.offset(), source.offset());
    }

    #[inline(always)]
    fn pass(&mut self, source: &mut Source<'_>, lines: usize, width: usize) {
        if lines > 0 {
            self.taken += lines * width;
            let end = self.start + u64::from(self.numbers.end_of(self.taken - 1));
            source.advance_lines((end - self.offset) as usize, lines);
            self.offset = end;
        }
    }
}
