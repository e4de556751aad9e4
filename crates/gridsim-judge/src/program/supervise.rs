//! Runs one process within limits, and ends it and its children.
//!
//! An exit wakes the supervisor at once, so a short run never waits for a tick. Only a run that
//! outlasts a tick is measured while it lives.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::capture::{Capture, STDERR_KEPT};
use super::platform::{self, Family};
use super::{Ending, Error, Interrupt, Limits, Run, words};

const TICK: Duration = Duration::from_millis(10);
/// How long the pipes may stay open after a kill before we look for who holds them.
const GRACE: Duration = Duration::from_millis(100);
/// How long they may stay open after that before we go on with what has come.
const LAST_GRACE: Duration = Duration::from_secs(2);

/// The terms that a process runs on.
pub(super) struct Watch<'a> {
    pub(super) limits: Limits,
    /// The temporary folder that it may write in.
    pub(super) folder: &'a Path,
    /// The bytes that we put in the folder ourselves.
    pub(super) provided: u64,
    pub(super) interrupt: &'a Interrupt,
}

impl Watch<'_> {
    /// Runs a command whose standard input is already set.
    pub(super) fn run(&self, command: Command) -> Result<Run, Error> {
        let program = PathBuf::from(command.get_program());
        let run = if self.interrupt.is_set() { None } else { Some(self.supervise(command)) };
        match run.filter(|_| !self.interrupt.is_set()) {
            Some(run) => run.map_err(|error| Error::Unable(words::cannot_run(&program, &error))),
            None => Err(Error::Interrupted),
        }
    }

    fn supervise(&self, command: Command) -> io::Result<Run> {
        let started = Instant::now();
        let mut family = Family::spawn(command, self.folder)?;
        let stdout = Capture::new(usize::try_from(self.limits.output).unwrap_or(usize::MAX), 0);
        let stderr = Capture::new(STDERR_KEPT, STDERR_KEPT);
        // Nothing is ever sent: the channel hangs up when both pipes have closed.
        let (open, closed) = mpsc::channel();
        let (stdout_pipe, stderr_pipe) = family.pipes()?;
        drain(stdout_pipe, &stdout, open.clone())?;
        drain(stderr_pipe, &stderr, open)?;

        let mut stopped = None;
        while stopped.is_none() && !family.exits_within(TICK)? {
            stopped = if self.interrupt.is_set() {
                // The caller turns this into an error.
                Some(Ending::TimeLimit)
            } else if self.flooded(&stdout) {
                Some(Ending::OutputLimit)
            } else if family.memory() > self.limits.memory {
                Some(Ending::MemoryLimit)
            } else {
                (started.elapsed() > self.limits.time).then_some(Ending::TimeLimit)
            };
        }
        let elapsed = started.elapsed();
        let exit = family.end()?;
        if closed.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout) {
            family.kill_strays();
            let _ = closed.recv_timeout(LAST_GRACE);
        }

        // A limit holds as well for a program that got past it between two ticks.
        let ending = match stopped {
            Some(ending) => ending,
            None if exit.peaked_above(self.limits.memory) => Ending::MemoryLimit,
            None if stdout.total() > self.limits.output => Ending::OutputLimit,
            None if !exit.status.success() => Ending::Crashed(platform::describe(exit.status)),
            None if self.flooded(&stdout) => Ending::OutputLimit,
            None if elapsed > self.limits.time => Ending::TimeLimit,
            None => Ending::Finished,
        };
        let stderr = String::from_utf8_lossy(&stderr.take()).into_owned();
        Ok(Run { ending, stdout: stdout.take(), stderr, elapsed })
    }

    fn flooded(&self, stdout: &Capture) -> bool {
        let written = size_of_files(self.folder).saturating_sub(self.provided);
        stdout.total().max(written) > self.limits.output
    }
}

fn drain(pipe: impl Read + Send + 'static, into: &Capture, open: Sender<()>) -> io::Result<()> {
    let capture = into.clone();
    thread::Builder::new().spawn(move || {
        capture.drain(pipe);
        drop(open);
    })?;
    Ok(())
}

/// The bytes in the files under a folder. Links are not followed.
fn size_of_files(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries.map(|entry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => size_of_files(&entry.path()),
        Ok(metadata) if metadata.is_file() => metadata.len(),
        _ => 0,
    });
    sizes.fold(0, u64::saturating_add)
}
