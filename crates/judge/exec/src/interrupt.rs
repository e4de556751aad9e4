//! Requests to stop, caught so that all can be cleaned up first.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gridsim_runner::Error;

use crate::words;

/// A flag that stops every program and compiler started with it. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// A flag that is not set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for everything to stop. Safe to call from a signal handler.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`set`](Self::set) was called on any clone.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// From now on a request to stop, such as Ctrl-C, sets this flag in place of ending the process.
    /// Call it once.
    pub fn catch_signals(&self) -> Result<(), Error> {
        let interrupt = self.clone();
        on_request(move || interrupt.set())
            .map_err(|error| Error::Unable(words::cannot_catch_signals(&error)))
    }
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
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// Ctrl-C, Ctrl-Break, and a closed console.
#[cfg(not(unix))]
fn on_request(handle: impl Fn() + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(handle).map_err(io::Error::other)
}
