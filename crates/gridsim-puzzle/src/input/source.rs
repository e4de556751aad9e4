//! The input's bytes, in a window that slides, so that memory does not grow with a line or a file.

use std::io::{self, Read};
use std::mem;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Place, printable};
use crate::{Text, words};

/// The window starts small, for the many callers with one small game, and doubles up to the second.
const WINDOW_BYTES: Range<usize> = 2 << 10..64 << 10;
/// The most that one record may take, with the blank lines and titles before it.
const RECORD_MEBIBYTES: usize = 2;
/// How much of a long line an error shows on each side of the fault.
const CONTEXT_BYTES: usize = 48;

/// Bytes are addressed by their offset in the whole input.
pub(super) type Span = Range<u64>;

pub(super) struct Source<'a> {
    stream: Box<dyn Read + Send + 'a>,
    window: Vec<u8>,
    /// The offset of the window's first byte.
    base: u64,
    /// The part of the window that has been filled and not yet consumed.
    unread: Range<usize>,
    /// Where the record being read began. Nothing after it leaves the window.
    record_start: u64,
    ended: bool,
    /// Why the input ended, if it was not its true end.
    pub(super) failure: Option<Text>,
    line: u64,
    line_start: u64,
    /// The characters of this line that have left the window.
    columns_gone: u64,
}

impl<'a> Source<'a> {
    pub(super) fn new(mut stream: impl Read + Send + 'a) -> io::Result<Self> {
        let mut head = Vec::new();
        stream.by_ref().take(2).read_to_end(&mut head)?;
        let encoding = utf_16_of(&head);
        let bytes = io::Cursor::new(head).chain(stream);
        let stream: Box<dyn Read + Send> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(bytes)),
            None => Box::new(bytes),
        };
        Ok(Self::at_line(stream, 1))
    }

    /// A source of bytes that are decoded already, and begin line number `line`.
    pub(super) fn at_line(stream: Box<dyn Read + Send + 'a>, line: u64) -> Self {
        Self {
            stream,
            window: vec![0; WINDOW_BYTES.start],
            base: 0,
            unread: 0..0,
            record_start: 0,
            ended: false,
            failure: None,
            line,
            line_start: 0,
            columns_gone: 0,
        }
    }

    /// A source of the first `length` bytes of `window`, which it does not copy.
    pub(super) fn whole(window: Vec<u8>, length: usize) -> Self {
        Self { window, unread: 0..length, ended: true, ..Self::at_line(Box::new(io::empty()), 1) }
    }

    pub(super) fn into_window(self) -> Vec<u8> {
        self.window
    }

    /// Gives up the stream, and what has been read of it since the start of this line. That line
    /// must belong to the record being read.
    pub(super) fn take_rest(&mut self) -> (Box<dyn Read + Send + 'a>, Vec<u8>) {
        let rest = self.window[self.index(self.line_start)..self.unread.end].to_vec();
        (mem::replace(&mut self.stream, Box::new(io::empty())), rest)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(super) fn lines_read(&self) -> u64 {
        self.line - 1
    }

    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.base + self.unread.start as u64
    }

    /// What can be had without waiting.
    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.window[self.unread.clone()]
    }

    /// The same, with the `bytes` before it.
    #[inline]
    pub(super) fn buffered_after(&self, bytes: usize) -> Option<&[u8]> {
        Some(&self.window[self.unread.start.checked_sub(bytes)?..self.unread.end])
    }

    /// The byte `ahead` places on, waiting for it if need be.
    #[inline]
    pub(super) fn peek(&mut self, ahead: usize) -> Option<u8> {
        while self.unread.len() <= ahead {
            if !self.refill() {
                return None;
            }
        }
        Some(self.window[self.unread.start + ahead])
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.unread.start += bytes;
    }

    /// Consumes `bytes` that end with the last of `lines` line ends.
    #[inline]
    pub(super) fn advance_lines(&mut self, bytes: usize, lines: usize) {
        if lines > 0 {
            self.advance(bytes);
            self.line += lines as u64;
            self.line_start = self.offset();
            self.columns_gone = 0;
        }
    }

    /// Goes back to an offset in this line and this record.
    pub(super) fn rewind(&mut self, offset: u64) {
        self.unread.start = self.index(offset);
    }

    pub(super) fn begin_record(&mut self) {
        self.record_start = self.offset();
    }

    fn index(&self, offset: u64) -> usize {
        offset.saturating_sub(self.base) as usize
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        if self.unread.end == self.window.len() {
            self.make_room();
        }
        let filled = if self.offset() - self.record_start > (RECORD_MEBIBYTES as u64) << 20 {
            Err(words::no_record_within(RECORD_MEBIBYTES))
        } else {
            self.read_more().map_err(|error| words::cannot_read(&error))
        };
        match filled {
            Ok(bytes) => {
                self.unread.end += bytes;
                self.ended = bytes == 0;
            }
            Err(failure) => {
                self.failure = Some(failure);
                self.ended = true;
            }
        }
        !self.ended
    }

    fn read_more(&mut self) -> io::Result<usize> {
        loop {
            match self.stream.read(&mut self.window[self.unread.end..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }

    fn make_room(&mut self) {
        let spent = self.index(self.record_start).saturating_sub(CONTEXT_BYTES);
        let line_start = self.index(self.line_start).min(spent);
        self.columns_gone += count_characters(&self.window[line_start..spent]);
        self.window.copy_within(spent.., 0);
        self.base += spent as u64;
        self.unread = self.unread.start - spent..self.unread.end - spent;
        if self.window.len() < WINDOW_BYTES.end.max(2 * self.unread.end) {
            self.window.resize(2 * self.window.len(), 0);
        }
    }

    /// Describes a span of the current line.
    pub(super) fn place(&self, span: &Span) -> Place {
        let filled = &self.window[..self.unread.end];
        let (line_start, start) = (self.index(self.line_start), self.index(span.start));
        let rest = filled[start..].split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let culprit = whole_characters(rest, (self.index(span.end) - start).min(CONTEXT_BYTES));
        let shown = whole_characters(rest, culprit + CONTEXT_BYTES);
        let from = whole_characters(filled, start.saturating_sub(CONTEXT_BYTES)).max(line_start);
        let fills_the_window = start + rest.len() == self.window.len();
        let dots = |cut: bool| if cut { "..." } else { "" };
        Place {
            line: self.line,
            column: self.columns_gone + count_characters(&filled[line_start..start]) + 1,
            before: dots(self.base + from as u64 > self.line_start).to_owned()
                + &printable(&filled[from..start]),
            culprit: printable(&rest[..culprit]),
            after: printable(&rest[culprit..shown]) + dots(shown < rest.len() || fills_the_window),
        }
    }
}

/// UTF-16 shows in its mark or, without one, in the zero half of an ASCII character.
fn utf_16_of(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xFF, 0xFE] | [1..=0x7F, 0] => Some(UTF_16LE),
        [0xFE, 0xFF] | [0, 1..=0x7F] => Some(UTF_16BE),
        _ => None,
    }
}

fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

fn count_characters(bytes: &[u8]) -> u64 {
    bytes.iter().filter(|&&byte| starts_character(byte)).count() as u64
}

/// The greatest length up to `length` that cuts no UTF-8 character of `bytes` in two.
fn whole_characters(bytes: &[u8], length: usize) -> usize {
    let length = length.min(bytes.len());
    let is_boundary = |&at: &usize| bytes.get(at).is_none_or(|&byte| starts_character(byte));
    (length.saturating_sub(3)..=length).rev().find(is_boundary).unwrap_or(length)
}
