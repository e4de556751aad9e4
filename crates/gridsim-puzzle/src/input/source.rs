//! The input's text, in a window that slides, so that memory does not grow with a line or a file.

use std::io::{self, Read};
use std::mem;
use std::ops::Range;
use std::time::Duration;

use super::error::Place;
use super::feed::Feed;
use crate::{Text, printable, words};

/// The window starts small, for the many callers with one small game, and doubles up to the second.
const WINDOW_BYTES: Range<usize> = 2 << 10..64 << 10;
/// The most that one record may take, with the blank lines and titles before it.
const RECORD_MEBIBYTES: usize = 2;
/// The most that an attempt keeps in the window. A longer game is read again, with no attempt.
const ATTEMPT_BYTES: u64 = 16 << 20;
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
    /// The stream again, if it may keep us waiting.
    pub(super) feed: Option<Feed>,
    attempt: Option<Attempt>,
}

/// Reading that is undone if the text does not come in time. Its text stays in the window.
struct Attempt {
    patience: Duration,
    has_given_up: bool,
    offset: u64,
    line: u64,
    line_start: u64,
    columns_gone: u64,
}

impl<'a> Source<'a> {
    /// A source of bytes that are decoded already.
    pub(super) fn new(stream: Box<dyn Read + Send + 'a>, feed: Option<Feed>) -> Self {
        Self {
            stream,
            window: vec![0; WINDOW_BYTES.start],
            base: 0,
            unread: 0..0,
            record_start: 0,
            ended: false,
            failure: None,
            line: 1,
            line_start: 0,
            columns_gone: 0,
            feed,
            attempt: None,
        }
    }

    /// A source of the first `length` bytes of `window`, which it does not copy.
    pub(super) fn whole(window: Vec<u8>, length: usize) -> Self {
        Self { window, unread: 0..length, ended: true, ..Self::new(Box::new(io::empty()), None) }
    }

    /// Goes on after [`Self::take_rest`], so many `lines` further down, with `text` and then `stream`.
    pub(super) fn resume(
        &mut self,
        lines: u64,
        mut text: Vec<u8>,
        stream: Box<dyn Read + Send + 'a>,
    ) {
        let (unread, line) = (0..text.len(), self.line + lines);
        text.resize(text.len().max(WINDOW_BYTES.start), 0);
        *self = Self { window: text, unread, line, ..Self::new(stream, self.feed.take()) };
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

    /// From here on, the input seems to end once it has kept us waiting for `patience` in all.
    pub(super) fn begin_attempt(&mut self, patience: Duration) {
        let Self { line, line_start, columns_gone, .. } = *self;
        let offset = self.offset();
        self.attempt =
            Some(Attempt { patience, has_given_up: false, offset, line, line_start, columns_gone });
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.has_given_up)
    }

    /// Gives the patience that is left; or `None`, and goes back to where the attempt began.
    pub(super) fn end_attempt(&mut self) -> Option<Duration> {
        let attempt = self.attempt.take()?;
        if !attempt.has_given_up {
            return Some(attempt.patience);
        }
        self.rewind(attempt.offset);
        self.begin_record();
        (self.line, self.line_start) = (attempt.line, attempt.line_start);
        (self.columns_gone, self.ended) = (attempt.columns_gone, false);
        None
    }

    /// A span of the record being read.
    pub(super) fn bytes(&self, span: &Span) -> &[u8] {
        &self.window[self.index(span.start)..self.index(span.end)]
    }

    fn index(&self, offset: u64) -> usize {
        offset.saturating_sub(self.base) as usize
    }

    #[cold]
    fn refill(&mut self) -> bool {
        if self.ended {
            return false;
        }
        let offset = self.offset();
        if let (Some(attempt), Some(feed)) = (&mut self.attempt, &self.feed)
            && (offset - attempt.offset > ATTEMPT_BYTES || !feed.is_ready(&mut attempt.patience))
        {
            (attempt.has_given_up, self.ended) = (true, true);
            return false;
        }
        if self.unread.end == self.window.len() {
            self.make_room();
        }
        let filled = if offset - self.record_start > (RECORD_MEBIBYTES as u64) << 20 {
            Err(words::no_record_within(RECORD_MEBIBYTES))
        } else {
            read_some(&mut self.stream, &mut self.window[self.unread.end..])
                .map_err(|error| words::cannot_read(&error))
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

    fn make_room(&mut self) {
        let kept = self.attempt.as_ref().map_or(self.record_start, |attempt| attempt.line_start);
        let spent = self.index(kept).saturating_sub(CONTEXT_BYTES);
        let line_start = self.index(self.line_start).min(spent);
        self.columns_gone += count_characters(&self.window[line_start..spent]);
        self.window.copy_within(spent.., 0);
        self.base += spent as u64;
        self.unread = self.unread.start - spent..self.unread.end - spent;
        if self.window.len() < WINDOW_BYTES.end.max(2 * self.unread.end) {
            self.window.resize(2 * self.window.len(), 0);
        }
    }

    /// What to tell the user if a span of the record being read is not UTF-8 text.
    pub(super) fn encoding_fault(&self, span: &Span) -> Option<Text> {
        let bytes = self.bytes(span);
        if bytes.contains(&0) {
            Some(words::ZERO_BYTES)
        } else if str::from_utf8(bytes).is_err() {
            Some(words::NOT_UTF_8)
        } else {
            None
        }
    }

    /// The message for a fault in `span`, unless the stream failed. It names a wrong encoding.
    pub(super) fn explain(&self, span: &Span, message: Text) -> Text {
        match (&self.failure, self.encoding_fault(span)) {
            (Some(failure), _) => failure.clone(),
            (None, Some(fault)) => words::with_cause(&message, &fault),
            (None, None) => message,
        }
    }

    /// Waits for as much of this line as an error shows, and a byte to tell whether there is more.
    fn await_line(&mut self) {
        for ahead in 0..=2 * CONTEXT_BYTES {
            if matches!(self.peek(ahead), None | Some(b'\r' | b'\n')) {
                break;
            }
        }
    }

    /// Describes a span of the current line.
    pub(super) fn place(&mut self, span: &Span) -> Place {
        self.await_line();
        let filled = &self.window[..self.unread.end];
        let (line_start, start) = (self.index(self.line_start), self.index(span.start));
        let rest = filled[start..].split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let culprit = whole_characters(rest, (self.index(span.end) - start).min(CONTEXT_BYTES));
        let shown = whole_characters(rest, culprit + CONTEXT_BYTES);
        let from = whole_characters(filled, start.saturating_sub(CONTEXT_BYTES)).max(line_start);
        let dots = |cut: bool| if cut { "..." } else { "" };
        Place {
            line: self.line,
            column: self.columns_gone + count_characters(&filled[line_start..start]) + 1,
            before: dots(self.base + from as u64 > self.line_start).to_owned()
                + &excerpt(&filled[from..start]),
            culprit: excerpt(&rest[..culprit]),
            after: excerpt(&rest[culprit..shown]) + dots(shown < rest.len()),
        }
    }
}

/// One read, tried again if a signal interrupts it.
pub(super) fn read_some(stream: &mut dyn Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match stream.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Part of a line, to be shown. A tab would put the underline out of step.
fn excerpt(bytes: &[u8]) -> String {
    printable(&String::from_utf8_lossy(bytes)).replace('\t', " ")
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
