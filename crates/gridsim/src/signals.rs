//! Requests to stop, caught so that the command can clean up first.

use std::io;

use gridsim_judge::Interrupt;

use crate::stop::Stop;
use crate::words;

/// From now on a request to stop sets `interrupt`, in place of ending the process. Call it once.
pub(crate) fn catch(interrupt: Interrupt) -> Result<(), Stop> {
    on_request(move || interrupt.set()).map_err(|error| words::cannot_catch_signals(&error).into())
}

/// Ctrl-C, Ctrl-\, `kill`, and a closed terminal.
#[cfg(unix)]
fn on_request(handle: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let hangup = (!hangup_is_ignored()).then_some(SIGHUP);
    let requests = [SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup);
    let mut signals = signal_hook::iterator::Signals::new(requests)?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| handle())).map(drop)
}

/// Whether we run under `nohup`. Safe Rust cannot ask the system, but a child inherits an ignored
/// signal, and so survives sending it to itself.
#[cfg(unix)]
fn hangup_is_ignored() -> bool {
    let probe = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    probe.is_ok_and(|probe| probe.status.success())
}

/// Ctrl-C, Ctrl-Break, and a closed console.
#[cfg(not(unix))]
fn on_request(handle: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handle).map_err(io::Error::other)
}
