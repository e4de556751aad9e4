//! Tells a paste from typing. A terminal hands over one line at a time either way, but the lines
//! of a paste are there at once.

use std::io::{self, BufRead};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Longer than a gap within a paste, and too short for a typist to notice.
const PAUSE: Duration = Duration::from_millis(100);

/// Whether standard input has another line without a pause.
///
/// The standard library has no read that gives up, so a thread does the waiting. It consumes
/// nothing: a line that comes later stays in the buffer for the next reader.
pub(super) fn has_line_ready() -> bool {
    let (started, start) = mpsc::channel();
    let (filled, fill) = mpsc::channel();
    let waiter = thread::Builder::new().spawn(move || {
        _ = started.send(());
        _ = filled.send(io::stdin().lock().fill_buf().is_ok_and(|line| !line.is_empty()));
    });
    // A busy machine may take longer than the pause to start a thread.
    waiter.is_ok() && start.recv().is_ok() && fill.recv_timeout(PAUSE) == Ok(true)
}
