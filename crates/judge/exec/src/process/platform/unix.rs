//! Linux and macOS. Children that leave the group are found by their parents or by their working
//! folder.

use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant, SystemTime};
use std::{env, io, thread};

use gridsim_runner::Text;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::process::{Signal, WaitId, WaitIdOptions, waitid};
use sysinfo::{Pid, ProcessesToUpdate, System, UpdateKind};

use super::usage::{Exit, basics, system};
use crate::source::exit_code;
use crate::words;

/// Listing every process is slow, so new children are looked for only this often.
const RECOUNT_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) struct Group {
    pub(crate) leader: Box<dyn ChildWrapper>,
    /// Hangs up when the leader exits.
    exit: Receiver<()>,
    members: Vec<Pid>,
    counted: Instant,
    everyone: Option<System>,
}

impl Group {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        let mut leader = CommandWrap::from(command).wrap(ProcessGroup::leader()).spawn()?;
        let exit = watch_exit(leader.id()).inspect_err(|_| drop(leader.kill()))?;
        let members = vec![Pid::from_u32(leader.id())];
        Ok(Self { leader, exit, members, counted: Instant::now(), everyone: None })
    }

    pub(crate) fn leader_exits_within(&mut self, time: Duration) -> io::Result<bool> {
        Ok(self.exit.recv_timeout(time) != Err(RecvTimeoutError::Timeout))
    }

    pub(crate) fn members(&mut self) -> Vec<Pid> {
        if self.counted.elapsed() > RECOUNT_INTERVAL {
            self.count_members();
        }
        self.members.clone()
    }

    pub(crate) fn end(&mut self, leader_has_exited: bool) -> io::Result<Exit> {
        if !leader_has_exited {
            self.count_members();
            if let Some(everyone) = &self.everyone {
                for member in self.members.iter().filter_map(|pid| everyone.process(*pid)) {
                    member.kill();
                }
            }
        }
        // This fails only if nobody is left.
        let _ = self.leader.start_kill();
        let _ = self.exit.recv();
        let used = wait4::try_wait4_pid(self.leader.id())?.ok_or(io::ErrorKind::WouldBlock)?;
        Ok(Exit { status: used.status, peak: used.rusage.maxrss })
    }

    fn count_members(&mut self) {
        self.counted = Instant::now();
        let Some(everyone) = system(&mut self.everyone) else { return };
        everyone.refresh_processes_specifics(ProcessesToUpdate::All, true, basics());
        self.members.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            for (pid, process) in everyone.processes() {
                if process.parent() == Some(parent) && !self.members.contains(pid) {
                    self.members.push(*pid);
                }
            }
            next += 1;
        }
    }
}

/// The child is not reaped, so its id is still safe to kill.
fn watch_exit(id: u32) -> io::Result<Receiver<()>> {
    let pid =
        rustix::process::Pid::from_raw(id.cast_signed()).ok_or(io::ErrorKind::InvalidInput)?;
    let (alive, exited) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        let _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(pid), options));
        drop(alive);
    })?;
    Ok(exited)
}

/// The processes that begin from now on, and work in one of our temporary folders.
pub(crate) struct EscapedProcesses {
    folder: PathBuf,
    since: SystemTime,
}

impl EscapedProcesses {
    pub(crate) fn of(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), since: SystemTime::now() }
    }

    pub(crate) fn kill(&self) {
        /// Start times are known to the second, and from a boot time that is rounded too.
        const SLACK: u64 = 2;
        let (Ok(mut system), Ok(folder)) = (System::new(), self.folder.canonicalize()) else {
            return;
        };
        let since = self.since.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
        let wanted = basics().with_cwd(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        for process in system.processes().values() {
            let inside = process.cwd().is_some_and(|cwd| cwd.starts_with(&folder));
            if inside && process.start_time() + SLACK >= since {
                process.kill();
            }
        }
    }
}

pub(crate) fn describe(status: ExitStatus) -> Text {
    let Some(number) = status.signal() else {
        return exit_code(status.code().unwrap_or_default());
    };
    match Signal::from_named_raw(number) {
        Some(Signal::SEGV) => words::fault("SIGSEGV", &words::BAD_ACCESS),
        Some(Signal::BUS) => words::fault("SIGBUS", &words::BAD_ACCESS),
        Some(Signal::FPE) => words::fault("SIGFPE", &words::BAD_DIVISION),
        Some(Signal::ABORT) => words::fault("SIGABRT", &words::ABORTED),
        Some(Signal::ILL) => words::fault("SIGILL", &words::BAD_INSTRUCTION),
        Some(Signal::TRAP) => words::fault("SIGTRAP", &words::BAD_INSTRUCTION),
        Some(Signal::KILL) => words::KILLED,
        _ => words::signal(number),
    }
}

/// As a program that works in it will see it: on macOS, it is reached by a link.
pub(crate) fn temporary_folder() -> PathBuf {
    env::temp_dir().canonicalize().unwrap_or_else(|_| env::temp_dir())
}

pub(crate) fn scratch_of_tools(ours: &Path) -> PathBuf {
    ours.to_owned()
}

pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Starts `program` with a stack of so many bytes, or as many as the system allows.
/// Only the soft limit is set, as some programs raise their own.
pub(crate) fn with_stack(program: &Path, bytes: u64) -> Command {
    let script = r#"{ ulimit -Ss "$0" || ulimit -Ss "$(ulimit -Hs)"; } 2>/dev/null; exec "$@""#;
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, &(bytes / 1024).to_string()]).arg(program);
    command
}

/// No shell here has a `pause`.
pub(crate) fn pause_prompt() -> &'static [u8] {
    b""
}
