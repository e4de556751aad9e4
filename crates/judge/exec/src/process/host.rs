//! A process that is kept warm, and runs the program again and again with fresh state.
//!
//! It is an ordinary child, with `GRIDSIM_HOST` set. It says `ready`; then for each byte
//! that it is sent, it runs the program on the file `game`, into the files `stdout` and `stderr`, and
//! answers with the exit code.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use gridsim_runner::{Ending, Run};

use super::capture::STDERR_KEPT;
use super::output::{message_text, output_text};
use super::supervisor::{Stopwatch, Supervisor, TICK};
use super::tree::ProcessTree;
use crate::source::ending_of;

const TIME_TO_START: Duration = Duration::from_secs(20);

pub(super) struct Host {
    tree: ProcessTree,
    orders: ChildStdin,
    replies: Receiver<String>,
    is_ready: bool,
}

impl Host {
    /// Does not wait for it to be ready.
    pub(super) fn start(mut command: Command, folder: &Path) -> io::Result<Self> {
        command.stdin(Stdio::piped()).env("GRIDSIM_HOST", "1");
        let mut tree = ProcessTree::spawn(command, folder, true)?;
        let (stdout, mut stderr) = tree.pipes()?;
        let (sender, replies) = mpsc::sync_channel(1);
        let mut lines = BufReader::new(stdout).lines().map_while(Result::ok);
        thread::Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
        thread::Builder::new().spawn(move || io::copy(&mut stderr, &mut io::sink()))?;
        Ok(Self { orders: tree.input()?, tree, replies, is_ready: false })
    }

    /// Returns the run, unless the host broke down, and the host, if it can be used again.
    pub(super) fn run(mut self, supervisor: &Supervisor) -> (Option<Run>, Option<Self>) {
        if !self.becomes_ready(supervisor) || self.orders.write_all(b"\n").is_err() {
            return (None, None);
        }
        let mut stopwatch = Stopwatch::start();
        let ending = loop {
            match self.replies.recv_timeout(TICK).map(|reply| reply.trim().parse()) {
                Ok(Ok(status)) => break ending_of(status),
                Ok(Err(_)) | Err(RecvTimeoutError::Disconnected) => return (None, None),
                Err(RecvTimeoutError::Timeout) => {
                    if let Some(ending) =
                        supervisor.exceeded_limit(&mut self.tree, 0, stopwatch.read())
                    {
                        let run =
                            Run { elapsed: stopwatch.read(), ..Run::new(ending, String::new()) };
                        return (Some(run), None);
                    }
                }
            }
        };
        let elapsed = stopwatch.read();
        let read = |name: &str, most: u64| {
            let mut bytes = Vec::new();
            let _ = File::open(supervisor.folder.join(name))
                .and_then(|it| it.take(most).read_to_end(&mut bytes));
            // A new file is quicker to write than one that is cut back to nothing.
            let _ = fs::remove_file(supervisor.folder.join(name));
            bytes
        };
        let stdout = read("stdout", supervisor.limits.output.saturating_add(1));
        let stderr = message_text(&read("stderr", STDERR_KEPT as u64));
        let ending = if stdout.len() as u64 > supervisor.limits.output {
            Ending::OutputLimit
        } else {
            ending
        };
        (Some(Run { stderr, elapsed, ..Run::new(ending, output_text(&stdout)) }), Some(self))
    }

    fn becomes_ready(&mut self, supervisor: &Supervisor) -> bool {
        let mut stopwatch = Stopwatch::start();
        while !self.is_ready && !supervisor.interrupt.is_set() && stopwatch.read() < TIME_TO_START {
            match self.replies.recv_timeout(TICK) {
                Ok(line) => self.is_ready = line.trim() == "ready",
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.is_ready
    }
}
