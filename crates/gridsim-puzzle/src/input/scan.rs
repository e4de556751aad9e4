//! Numbers, words and line ends, however the text was saved or pasted.
//!
//! Nothing here reads past a line end, so a typist gets the answer after the last line.

use super::source::{Source, Span};
use crate::printable::is_invisible;

/// What stands next on the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(i32),
    /// A number of ten digits or more, which no game holds.
    TooLarge,
    /// Anything else, fractions too.
    Word,
    LineEnd,
    InputEnd,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Digit(u8),
    Sign(i8),
    Separator,
    /// Takes no room on a screen, so it neither ends a number nor begins one.
    Invisible,
    LineEnd,
    InputEnd,
    Other,
}

const MOST_DIGITS: usize = 9;
const LARGEST_NUMBER: i64 = 10_i64.pow(MOST_DIGITS as u32) - 1;
const CTRL_Z: u8 = 0x1A;

impl Source<'_> {
    /// Consumes the next token of this line. A line end stays, for [`Self::next_line`].
    #[inline]
    pub(super) fn token(&mut self) -> (Token, Span) {
        self.plain_token().unwrap_or_else(|| self.any_token())
    }

    /// The usual token, at a fraction of the cost: digits or a line end, after one separator at most.
    #[inline(always)]
    fn plain_token(&mut self) -> Option<(Token, Span)> {
        let bytes: &[u8; MOST_DIGITS + 2] = self.buffered().first_chunk()?;
        let gap = usize::from(is_ascii_separator(bytes[0]));
        let (mut end, mut value) = (gap, 0);
        while end < gap + MOST_DIGITS && bytes[end].is_ascii_digit() {
            value = 10 * value + i32::from(bytes[end] - b'0');
            end += 1;
        }
        let token = match bytes[end] {
            b'\r' | b'\n' if end == gap => Token::LineEnd,
            b'\r' | b'\n' => Token::Number(value),
            next if end > gap && is_ascii_separator(next) => Token::Number(value),
            _ => return None,
        };
        let start = self.offset() + gap as u64;
        self.advance(end);
        Some((token, start..self.offset()))
    }

    fn any_token(&mut self) -> (Token, Span) {
        let mut class = self.skip_separators();
        let start = self.offset();
        let mut sign = None;
        let mut magnitude = 0;
        let mut has_digits = false;
        let mut is_word = false;
        loop {
            match class.0 {
                Class::Digit(digit) => {
                    magnitude = (magnitude * 10 + i64::from(digit)).min(LARGEST_NUMBER + 1);
                    has_digits = true;
                }
                Class::Sign(value) if self.offset() == start => sign = Some(value),
                Class::Sign(_) | Class::Other => is_word = true,
                Class::Invisible => {}
                Class::LineEnd if self.offset() == start => return (Token::LineEnd, start..start),
                Class::InputEnd if self.offset() == start => {
                    return (Token::InputEnd, start..start);
                }
                Class::Separator | Class::LineEnd | Class::InputEnd => break,
            }
            self.advance(class.1);
            class = self.classify();
        }
        let token = if is_word || !has_digits {
            Token::Word
        } else if magnitude > LARGEST_NUMBER {
            Token::TooLarge
        } else {
            Token::Number(i32::from(sign.unwrap_or(1)) * magnitude as i32)
        };
        (token, start..self.offset())
    }

    /// The rest of this line, which stays to be read.
    pub(super) fn peek_line(&mut self) -> Span {
        let start = self.offset();
        while !matches!(self.token().0, Token::LineEnd | Token::InputEnd) {}
        let line = start..self.offset();
        self.rewind(start);
        line
    }

    /// Drops the rest of this line, and its end.
    pub(super) fn next_line(&mut self) {
        loop {
            match self.classify() {
                (Class::InputEnd, _) => return,
                (Class::LineEnd, length) => return self.advance_lines(length, 1),
                (_, length) => self.advance(length),
            }
        }
    }

    /// Passes blank lines and code fences, and stops before a token or at the end of the input.
    #[inline]
    pub(super) fn skip_empty_lines(&mut self) {
        // Nearly every line begins with a digit.
        if self.buffered().first().is_some_and(u8::is_ascii_digit) {
            return;
        }
        while self.at_empty_line() {
            self.next_line();
        }
    }

    /// Whether the rest of this line is blank or a code fence.
    fn at_empty_line(&mut self) -> bool {
        self.skip_separators().0 == Class::LineEnd || self.at_code_fence()
    }

    /// Whether what is next is a number, or something that was meant as one.
    pub(super) fn at_digit(&mut self) -> bool {
        match self.skip_separators() {
            (Class::Sign(_), length) => self.peek(length).is_some_and(|next| next.is_ascii_digit()),
            (class, _) => matches!(class, Class::Digit(_)),
        }
    }

    fn at_code_fence(&mut self) -> bool {
        let Some(mark @ (b'`' | b'~')) = self.peek(0) else { return false };
        self.peek(1) == Some(mark) && self.peek(2) == Some(mark)
    }

    #[inline]
    fn skip_separators(&mut self) -> (Class, usize) {
        loop {
            match self.classify() {
                (Class::Separator | Class::Invisible, length) => self.advance(length),
                next => return next,
            }
        }
    }

    /// The next character's class, and its length in bytes.
    #[inline]
    fn classify(&mut self) -> (Class, usize) {
        let Some(byte) = self.peek(0) else { return (Class::InputEnd, 0) };
        let class = match byte {
            b'0'..=b'9' => Class::Digit(byte - b'0'),
            _ if is_ascii_separator(byte) => Class::Separator,
            b'\n' => Class::LineEnd,
            b'\r' => return (Class::LineEnd, 1 + usize::from(self.peek(1) == Some(b'\n'))),
            b'+' => Class::Sign(1),
            b'-' => Class::Sign(-1),
            0x80.. => return self.classify_beyond_ascii(byte),
            _ => Class::Other,
        };
        (class, 1)
    }

    #[cold]
    fn classify_beyond_ascii(&mut self, lead: u8) -> (Class, usize) {
        let mut bytes = [lead, 0, 0, 0];
        let mut length = 1;
        while length < (lead.leading_ones() as usize).min(bytes.len()) {
            let Some(next @ 0x80..0xC0) = self.peek(length) else { break };
            bytes[length] = next;
            length += 1;
        }
        match str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next()) {
            Some(character) => (class_of(character), length),
            None => (Class::Other, 1),
        }
    }
}

#[inline(always)]
fn is_ascii_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | CTRL_Z)
}

fn class_of(character: char) -> Class {
    match character {
        '０'..='９' => Class::Digit((u32::from(character) - u32::from('０')) as u8),
        '−' => Class::Sign(-1),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineEnd,
        _ if is_invisible(character) => Class::Invisible,
        '，' | '；' => Class::Separator,
        _ if character.is_whitespace() => Class::Separator,
        _ => Class::Other,
    }
}
