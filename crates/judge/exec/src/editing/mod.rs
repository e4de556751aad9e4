//! Reads and edits a source as bytes, so that it needs no guess at their encoding.

mod edits;
mod encoding;
mod lexer;
mod source_file;

pub(crate) use self::edits::Edits;
pub(crate) use self::encoding::{NOT_UTF8, as_text, with_comments_in_utf8};
pub(crate) use self::lexer::Lexed;
pub(crate) use self::source_file::SourceFile;
