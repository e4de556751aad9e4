//! Results, notes and progress.

use std::fmt::Display;
use std::io::{self, Write};

use gridsim_puzzle::Text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::stop::Stop;
use crate::words;

pub(crate) fn print(result: impl Display) -> Result<(), Stop> {
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    let written = write!(out, "{result}").and_then(|()| out.flush());
    written.map_err(|error| Stop::from_writing(None, &error))
}

/// For a result that the exit code also tells, which a closed pipe must not turn into a success.
pub(crate) fn print_verdict(result: impl Display) -> Result<(), Stop> {
    print(result).or_else(|stop| if let Stop::ClosedPipe = stop { Ok(()) } else { Err(stop) })
}

pub(crate) fn tell(label: &Text, message: &str) {
    tell_plainly(&format!("{}: {message}", words::say(label)));
}

/// Every error and note passes here, and may quote any file name or argument.
pub(crate) fn tell_plainly(message: &str) {
    // If standard error is gone, the exit code is all that is left to say.
    _ = writeln!(io::stderr(), "{}", printable(message));
}

/// For the judge's own text, which has styles, and in which the user's words are harmless already.
pub(crate) fn tell_styled(text: &str) {
    _ = writeln!(anstream::stderr(), "{text}");
}

/// `text`, unable to drive a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").replace(drives_a_terminal, "\u{fffd}")
}

pub(crate) fn drives_a_terminal(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
}

/// It shows on a terminal only.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
        .map(|it| it.progress_chars("=> "));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}
