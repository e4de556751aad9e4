//! Runs a program that may crash, hang or flood.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::mutants::deck::TERMINATOR;

/// For one game. A right program takes milliseconds, but the machine may be busy.
const PATIENCE: Duration = Duration::from_secs(10);
/// For all the games of one process.
const MOST_OUTPUT_BYTES: u64 = 256 << 20;

pub(super) enum Ending {
    Printed(String),
    Crashed(ExitStatus),
    Hung,
}

/// A process, which ends when this is dropped.
pub(super) struct Running {
    child: Child,
    outputs: Receiver<Vec<u8>>,
}

impl Running {
    pub(super) fn start(mut command: Command, input: File) -> Result<Self> {
        let mut child =
            command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let stdout = child.stdout.take().expect("it is piped");
        let mut stdout = BufReader::new(stdout.take(MOST_OUTPUT_BYTES));
        let (sender, outputs) = mpsc::channel();
        thread::spawn(move || {
            loop {
                let mut output = Vec::new();
                let length = stdout.read_until(TERMINATOR, &mut output).unwrap_or(0);
                if length == 0 || sender.send(output).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, outputs })
    }

    /// The output of a driver's next game, if it plays that to the end.
    pub(super) fn next_output(&self) -> Option<String> {
        let output = self.outputs.recv_timeout(PATIENCE).ok()?;
        Some(String::from_utf8_lossy(output.strip_suffix(&[TERMINATOR])?).into_owned())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub(super) fn run(command: Command, input: &str) -> Result<Ending> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut running = Running::start(command, file)?;
    // No program prints the terminator itself, so its whole output comes at once.
    let output = match running.outputs.recv_timeout(PATIENCE) {
        Ok(output) => String::from_utf8_lossy(&output).into_owned(),
        Err(RecvTimeoutError::Disconnected) => String::new(),
        Err(RecvTimeoutError::Timeout) => return Ok(Ending::Hung),
    };
    let status = running.child.wait()?;
    Ok(if status.success() { Ending::Printed(output) } else { Ending::Crashed(status) })
}
