//! Bytes that are not UTF-8, as editors on Korean Windows write them.
//!
//! In CP949 no part of a letter looks like a quote, a backslash, a slash or a line's end. So comments
//! and strings can be found without knowing what they say.

use std::iter;

use crate::source::Syntax;

/// ASCII's own sign for a character that could not be read.
pub(crate) const NOT_UTF8: char = '\x1a';

/// Text to search, in which every place is that of `bytes`: each that is not UTF-8 is [`NOT_UTF8`].
pub(crate) fn as_text(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(iter::repeat_n(NOT_UTF8, chunk.invalid().len()));
    }
    text
}

/// For a compiler that refuses bad UTF-8 even in a comment. If `code` has any, all that is not ASCII
/// in its comments becomes `?`.
pub(crate) fn with_comments_in_utf8(code: &[u8], syntax: Syntax) -> Vec<u8> {
    let mut copy = code.to_owned();
    if str::from_utf8(code).is_err() {
        for comment in syntax.comments(&as_text(code)) {
            copy[comment].iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
        }
    }
    copy
}

/// Only so that a refusal can name the cause: by its mark, and the zero half of an ASCII character.
pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) && bytes.contains(&0)
}
