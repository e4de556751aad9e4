//! A program's text, its language and its messages: what every way of running it needs to know.

mod file;
mod language;
mod messages;
mod output;
mod syntax;
mod words;

pub use self::file::Source;
pub use self::language::Language;
pub use self::messages::Messages;
pub use self::output::{ending_of, written_answer};
pub(crate) use self::syntax::Syntax;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::words::exit_code;
