//! What stands between the judge and whoever runs the judged program: the [`Runner`] trait, and the
//! [`Run`] that it gives back.
//!
//! `gridsim-exec` implements it with processes, and the site with Python in a browser.

mod error;
mod listing;
mod run;
mod runner;

// A runner has sentences for the user, and needs nothing else of a problem.
pub use gridsim_puzzle::{Lang, Text, printable, text};

pub use self::error::{BuildError, Error};
pub use self::listing::Listing;
pub use self::run::{Ending, Job, Limits, Run, Start};
pub use self::runner::{Runner, ShouldStop, ToolNotes, Watched};
