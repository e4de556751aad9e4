//! One run, statement by statement, and the lines of it that led to something.
//!
//! `outline` is what the source says, and `run` what happened. `sources` goes back from a step to those
//! that it owes something to, `blame` ranks them, and `excerpt` keeps the first lines.

mod blame;
mod excerpt;
mod focus;
mod likelihood;
mod outline;
mod reach;
mod run;
mod sharing;
mod sources;
mod tables;

pub use self::excerpt::{Excerpt, ExcerptLine, Subject};
pub(crate) use self::focus::Checked;
pub use self::focus::Focus;
pub(crate) use self::run::Change;
pub use self::run::Steps;
pub use self::sharing::SharedList;
