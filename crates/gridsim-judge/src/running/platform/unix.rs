//! Linux and macOS.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use gridsim_puzzle::Text;
use process_wrap::std::{ChildWrapper, ProcessGroup};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, waitid};

use super::Exit;
use crate::running::words;

pub(super) fn group() -> ProcessGroup {
    ProcessGroup::leader()
}

/// Hangs up when a child exits. The child is not reaped, so its id is still safe to kill.
pub(super) struct ExitWatch(Receiver<()>);

impl ExitWatch {
    pub(super) fn new(id: u32) -> io::Result<Self> {
        let pid = Pid::from_raw(id.cast_signed()).ok_or(io::ErrorKind::InvalidInput)?;
        let (alive, exited) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            let _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options));
            drop(alive);
        })?;
        Ok(Self(exited))
    }

    pub(super) fn wait(&self, _: &mut dyn ChildWrapper, time: Duration) -> io::Result<bool> {
        Ok(self.0.recv_timeout(time) != Err(RecvTimeoutError::Timeout))
    }
}

pub(super) fn reap(child: &mut dyn ChildWrapper) -> io::Result<Exit> {
    let used = wait4::try_wait4_pid(child.id())?.ok_or(io::ErrorKind::WouldBlock)?;
    Ok(Exit { status: used.status, peak: used.rusage.maxrss })
}

pub(in crate::running) fn describe(status: ExitStatus) -> Text {
    let Some(number) = status.signal() else {
        return words::exit_code(status.code().unwrap_or_default());
    };
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV) => words::fault("SIGSEGV", &words::BAD_ACCESS),
        Some(Signal::BUS) => words::fault("SIGBUS", &words::BAD_ACCESS),
        Some(Signal::FPE) => words::fault("SIGFPE", &words::BAD_DIVISION),
        Some(Signal::ABORT) => words::fault("SIGABRT", &words::ABORTED),
        Some(Signal::ILL) => words::fault("SIGILL", &words::BAD_INSTRUCTION),
        Some(Signal::TRAP) => words::fault("SIGTRAP", &words::BAD_INSTRUCTION),
        Some(Signal::KILL) => words::fault("SIGKILL", &words::KILLED),
        _ => words::signal(number),
    }
}

pub(in crate::running) fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Starts `program` with a stack of so many bytes, or as many as the system allows.
pub(in crate::running) fn with_stack(program: &Path, bytes: u64) -> Command {
    let script = r#"{ ulimit -s "$0" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$@""#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, &(bytes / 1024).to_string()]).arg(program);
    command
}

/// Names of Visual C++, each with the rest of a `-D` flag that defines it.
pub(in crate::running) const VISUAL_C_STAND_INS: &[(&str, &str)] = &[
    ("scanf_s", "=scanf"),
    ("fscanf_s", "=fscanf"),
    ("sscanf_s", "=sscanf"),
    ("printf_s", "=printf"),
    ("fopen_s", "(f,n,m)=(!(*(f)=fopen(n,m)))"),
    ("freopen_s", "(f,n,m,s)=(!(*(f)=freopen(n,m,s)))"),
    ("errno_t", "=int"),
    ("__int64", "=long long"),
];
