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

use gridsim_runner::{Ending, Error, Limits, Run};

use super::capture::{Capture, STDERR_KEPT};
use super::output::{message_text, output_text};
use super::platform;
use super::tree::ProcessTree;
use crate::interrupt::Interrupt;
use crate::limits::MIB;
use crate::words;

pub(crate) const TICK: Duration = Duration::from_millis(10);
/// A run whose memory is to be reported is looked at this often at first, as it may not last a tick.
const SHORT_TICK: Duration = Duration::from_micros(50);
/// A process that is seen with less memory than this has only been seen being loaded.
const LOADED: u64 = MIB;
/// A longer gap between two looks at the clock means that we were not running, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// How long the pipes may stay open after a kill before we look for who holds them.
const PIPE_WAIT: Duration = Duration::from_millis(100);
/// How long they may stay open after that before we go on with what has come.
const LAST_PIPE_WAIT: Duration = Duration::from_secs(2);

/// Time by the clock, less any for which the judge itself stood still.
pub(super) struct Stopwatch {
    last_read: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self { last_read: Instant::now(), elapsed: Duration::ZERO }
    }

    pub(super) fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += (now - self.last_read).min(LONGEST_GAP);
        self.last_read = now;
        self.elapsed
    }
}

/// Holds a process to its limits.
pub(crate) struct Supervisor<'a> {
    pub(crate) limits: Limits,
    /// The temporary folder that it may write in.
    pub(crate) folder: &'a Path,
    /// Whether it is kept from writing elsewhere.
    pub(crate) is_guarded: bool,
    /// The bytes that we put in the folder ourselves.
    pub(crate) provided: u64,
    pub(crate) interrupt: &'a Interrupt,
}

impl Supervisor<'_> {
    /// Runs a command whose standard input is already set.
    pub(crate) fn run(&self, command: Command, measures_memory: bool) -> Result<Run, Error> {
        let program = PathBuf::from(command.get_program());
        let run = if self.interrupt.is_set() {
            None
        } else {
            Some(self.supervise(command, measures_memory))
        };
        match run.filter(|_| !self.interrupt.is_set()) {
            Some(run) => run.map_err(|error| Error::Unable(words::cannot_run(&program, &error))),
            None => Err(Error::Interrupted),
        }
    }

    fn supervise(&self, command: Command, measures_memory: bool) -> io::Result<Run> {
        let mut stopwatch = Stopwatch::start();
        let mut tree = ProcessTree::spawn(command, self.folder, self.is_guarded)?;
        let mut peak_seen = tree.own_peak().filter(|_| measures_memory);
        let stdout = Capture::new(usize::try_from(self.limits.output).unwrap_or(usize::MAX), 0);
        let stderr = Capture::new(STDERR_KEPT, STDERR_KEPT);
        // Nothing is ever sent: the channel hangs up when both pipes have closed.
        let (open, closed) = mpsc::channel();
        let (stdout_pipe, stderr_pipe) = tree.pipes()?;
        drain(stdout_pipe, &stdout, open.clone())?;
        drain(stderr_pipe, &stderr, open)?;

        while measures_memory && stopwatch.read() < TICK && !tree.exits_within(SHORT_TICK)? {
            peak_seen = tree.own_peak().or(peak_seen);
        }
        let mut stopped = None;
        while stopped.is_none() && !tree.exits_within(TICK)? {
            stopped = self.exceeded_limit(&mut tree, stdout.total(), stopwatch.read());
            if measures_memory {
                peak_seen = tree.own_peak().or(peak_seen);
            }
        }
        let elapsed = stopwatch.read();
        let exit = tree.end()?;
        if closed.recv_timeout(PIPE_WAIT) == Err(RecvTimeoutError::Timeout) {
            tree.kill_escaped();
            let _ = closed.recv_timeout(LAST_PIPE_WAIT);
        }

        // A limit holds as well for a program that got past it between two ticks.
        let ending = match stopped {
            Some(ending) => ending,
            None if exit.peaked_above(self.limits.memory) => Ending::MemoryLimit,
            None if stdout.total() > self.limits.output => Ending::OutputLimit,
            None if !exit.status.success() => Ending::Crashed(platform::describe(exit.status)),
            None if self.wrote_too_much(stdout.total()) => Ending::OutputLimit,
            None if elapsed > self.limits.time => Ending::TimeLimit,
            None => Ending::Finished,
        };
        let peak_seen = peak_seen.filter(|&bytes| bytes >= LOADED);
        Ok(Run {
            stderr: message_text(&stderr.take()),
            elapsed,
            memory: if measures_memory { exit.peak().or(peak_seen) } else { exit.peak_at_most() },
            ..Run::new(ending, output_text(&stdout.take()))
        })
    }

    /// The limit that a living run has gone past, having `printed` so many bytes to a pipe.
    pub(super) fn exceeded_limit(
        &self,
        tree: &mut ProcessTree,
        printed: u64,
        elapsed: Duration,
    ) -> Option<Ending> {
        if self.interrupt.is_set() {
            // The caller turns this into an error.
            Some(Ending::TimeLimit)
        } else if self.wrote_too_much(printed) {
            Some(Ending::OutputLimit)
        } else if tree.memory() > self.limits.memory {
            Some(Ending::MemoryLimit)
        } else {
            (elapsed > self.limits.time).then_some(Ending::TimeLimit)
        }
    }

    fn wrote_too_much(&self, printed: u64) -> bool {
        // On Windows the program could not remove a folder of its own while we are listing it.
        let files = files_within(self.folder, if cfg!(windows) { 1 } else { usize::MAX });
        let sizes = files.into_iter().flat_map(fs::metadata).map(|it| it.len());
        let written = sizes.fold(0, u64::saturating_add).saturating_sub(self.provided);
        printed.max(written) > self.limits.output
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

/// Links are not followed.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    files_within(folder, usize::MAX)
}

/// No folder more than `depth` down is opened, as `walkdir` would open the next.
fn files_within(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.flat_map(|entry| match entry.file_type() {
        Ok(kind) if kind.is_dir() && depth > 0 => files_within(&entry.path(), depth - 1),
        Ok(kind) if kind.is_file() => vec![entry.path()],
        _ => Vec::new(),
    });
    files.collect()
}
