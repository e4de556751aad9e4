//! The one reader of all problems. From the bottom up:
//!
//! - `open`: a file or standard input;
//! - `feed`: waiting for a pipe or a terminal, but not for long;
//! - `decode`: its bytes as text;
//! - `source`: that text, in a window of bounded size;
//! - `scan`: numbers, words and line ends, however they were saved;
//! - `clean`: the fast path for lines as a judge writes them;
//! - `reader`: records, which is what a problem asks for;
//! - `example`: the headings and the answer that are copied with a game;
//! - `games`: one game or a batch;
//! - `pieces`: a batch cut up for several threads.

mod clean;
mod decode;
mod error;
mod example;
mod feed;
mod games;
mod open;
mod pieces;
mod reader;
mod scan;
mod source;

pub use decode::read_text;
pub use error::InputError;
#[cfg(feature = "judge")]
pub(crate) use example::Heading;
pub use games::{Games, parse};
pub use open::Input;
pub(crate) use pieces::{Extent, Piece};
pub use reader::Reader;
