//! Results, notes and progress.

use std::fmt::Display;
use std::io::{self, Write};

use gridsim_puzzle::{Text, printable};
use gridsim_replay::WriteError;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::language::say;
use crate::stop::Stop;
use crate::words;

pub(crate) fn print(result: impl Display) -> Result<(), Stop> {
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    let written = write!(out, "{result}").and_then(|()| out.flush());
    written.map_err(|error| WriteError::new(None, &error).into())
}

/// For a result that the exit code also tells, which a closed pipe must not turn into a success.
pub(crate) fn print_verdict(result: impl Display) -> Result<(), Stop> {
    print(result).or_else(|stop| if let Stop::ClosedPipe = stop { Ok(()) } else { Err(stop) })
}

pub(crate) fn note(text: &Text) {
    tell_plainly(&format!("{}: {}", say(&words::NOTE), say(text)));
}

/// Every error and note passes here, and may quote any file name or argument.
pub(crate) fn tell_plainly(message: &str) {
    // If standard error is gone, the exit code is all that is left to say.
    _ = writeln!(io::stderr(), "{}", printable(message));
}

/// It shows on a terminal only.
pub(crate) fn progress_bar(length: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(length.into()).with_style(style).with_finish(ProgressFinish::AndClear)
}
