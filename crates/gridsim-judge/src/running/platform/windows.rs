//! Windows.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use gridsim_puzzle::Text;
use process_wrap::std::{ChildWrapper, JobObject};

use super::Exit;
use crate::running::words;

pub(super) fn group() -> JobObject {
    JobObject
}

/// Polls, which costs little beside starting a process on Windows.
pub(super) struct ExitWatch;

impl ExitWatch {
    pub(super) fn new(_: u32) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn wait(&self, job: &mut dyn ChildWrapper, time: Duration) -> io::Result<bool> {
        let started = Instant::now();
        while job.inner_mut().try_wait()?.is_none() {
            if started.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(true)
    }
}

pub(super) fn reap(job: &mut dyn ChildWrapper) -> io::Result<Exit> {
    Ok(Exit { status: job.wait()?, peak: 0 })
}

pub(in crate::running) fn describe(status: ExitStatus) -> Text {
    let code = status.code().unwrap_or_default();
    let hint = match code.cast_unsigned() {
        0xC000_0005 | 0xC000_00FD => words::BAD_ACCESS,
        0xC000_0094 => words::BAD_DIVISION,
        0xC000_0409 | 0xC000_0374 => words::ABORTED,
        0xC000_001D => words::BAD_INSTRUCTION,
        0xC000_0017 => words::KILLED,
        _ => return words::exit_code(code),
    };
    words::fault(&format!("{code:#X}"), &hint)
}

/// Copies, since a symbolic link takes a privilege.
pub(in crate::running) fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::copy(original, link).map(drop)
}

/// The stack is fixed when a program is linked.
pub(in crate::running) fn with_stack(program: &Path, _: u64) -> Command {
    Command::new(program)
}

/// The C library of Windows has these names itself.
pub(in crate::running) const VISUAL_C_STAND_INS: &[(&str, &str)] = &[];
