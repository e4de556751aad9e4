//! All that differs between Linux, macOS and Windows.
//!
//! A program starts as the leader of a process group (a job, on Windows), and one kill ends the
//! group. Children that left it are found by their parents or by their working folder.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant, SystemTime};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

pub(super) use os::{describe, link, visual_c_stand_ins};

/// Listing every process is slow, so new children are looked for only this often.
const CENSUS: Duration = Duration::from_millis(100);

/// A running program and its children. Dropping it ends them.
pub(super) struct Family {
    leader: Box<dyn ChildWrapper>,
    exit: os::ExitWatch,
    members: Vec<Pid>,
    counted: Instant,
    system: Option<System>,
    folder: PathBuf,
    born: SystemTime,
    exited: bool,
    ended: bool,
}

pub(super) struct Exit {
    pub(super) status: ExitStatus,
    /// The most resident memory it had, or 0 where that is not known.
    peak: u64,
}

impl Exit {
    pub(super) fn peaked_above(&self, limit: u64) -> bool {
        self.peak > limit && self.peak > inherited_peak()
    }
}

impl Family {
    /// Starts a command that works in `folder`, or below it.
    pub(super) fn spawn(mut command: Command, folder: &Path) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut leader = CommandWrap::from(command).wrap(os::group()).spawn()?;
        let exit = os::ExitWatch::new(leader.id()).inspect_err(|_| drop(leader.kill()))?;
        Ok(Self {
            members: vec![Pid::from_u32(leader.id())],
            leader,
            exit,
            counted: Instant::now(),
            system: None,
            folder: folder.to_owned(),
            born: SystemTime::now(),
            exited: false,
            ended: false,
        })
    }

    pub(super) fn pipes(&mut self) -> io::Result<(ChildStdout, ChildStderr)> {
        let pipes = self.leader.stdout().take().zip(self.leader.stderr().take());
        pipes.ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    /// Waits for the leader to exit, but no longer than this.
    pub(super) fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        self.exited = self.exit.wait(self.leader.as_mut(), time)?;
        Ok(self.exited)
    }

    /// The bytes that the family has resident.
    pub(super) fn memory(&mut self) -> u64 {
        if self.counted.elapsed() > CENSUS {
            self.count_members();
        }
        let Some(system) = system(&mut self.system) else { return 0 };
        let members = ProcessesToUpdate::Some(&self.members);
        system.refresh_processes_specifics(members, true, basics().with_memory());
        self.members.iter().filter_map(|pid| system.process(*pid)).map(|p| p.memory()).sum()
    }

    /// Kills whoever is left, and tells how the leader ended.
    pub(super) fn end(&mut self) -> io::Result<Exit> {
        self.ended = true;
        if !self.exited {
            self.count_members();
            if let Some(system) = &self.system {
                for member in self.members.iter().filter_map(|pid| system.process(*pid)) {
                    member.kill();
                }
            }
        }
        // This fails only if nobody is left.
        let _ = self.leader.start_kill();
        while !self.exited {
            self.exits_within(CENSUS)?;
        }
        os::reap(self.leader.as_mut())
    }

    pub(super) fn kill_strays(&self) {
        kill_strays(&self.folder, self.born);
    }

    fn count_members(&mut self) {
        self.counted = Instant::now();
        let Some(system) = system(&mut self.system) else { return };
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, basics());
        self.members.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.members.get(next) {
            for (pid, process) in system.processes() {
                if process.parent() == Some(parent) && !self.members.contains(pid) {
                    self.members.push(*pid);
                }
            }
            next += 1;
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.ended {
            let _ = self.end();
        }
    }
}

/// Kills the processes that began after `since` and work in one of our temporary folders.
pub(super) fn kill_strays(folder: &Path, since: SystemTime) {
    /// Start times are known to the second, and from a boot time that is rounded too.
    const SLACK: u64 = 2;
    let (Ok(mut system), Ok(folder)) = (System::new(), folder.canonicalize()) else { return };
    let since = since.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let wanted = basics().with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    for process in system.processes().values() {
        let inside = process.cwd().is_some_and(|cwd| cwd.starts_with(&folder));
        if inside && process.start_time() + SLACK >= since {
            process.kill();
        }
    }
}

fn system(slot: &mut Option<System>) -> Option<&mut System> {
    if slot.is_none() {
        *slot = System::new().ok();
    }
    slot.as_mut()
}

fn basics() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// Linux starts a child's peak at its parent's, so a peak no higher than ours tells nothing.
fn inherited_peak() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
    // The kernel's counters are approximate.
    kibibytes.map_or(0, |kibibytes| kibibytes * 1024 + 4 * super::MIB)
}

#[cfg(unix)]
mod os {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::ExitStatus;
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
    use std::time::Duration;
    use std::{io, thread};

    use gridsim_puzzle::Text;
    use process_wrap::std::{ChildWrapper, ProcessGroup};
    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, waitid};

    use super::Exit;
    use crate::program::words;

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

    pub(in crate::program) fn describe(status: ExitStatus) -> Text {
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

    pub(in crate::program) fn link(original: &Path, link: &Path) -> io::Result<()> {
        std::os::unix::fs::symlink(original, link)
    }

    /// Compiler flags that define the names of Visual C++ which a source uses.
    pub(in crate::program) fn visual_c_stand_ins(text: &str) -> Vec<String> {
        let stand_ins = [
            ("scanf_s", "=scanf"),
            ("fscanf_s", "=fscanf"),
            ("sscanf_s", "=sscanf"),
            ("printf_s", "=printf"),
            ("fopen_s", "(f,n,m)=(!(*(f)=fopen(n,m)))"),
            ("freopen_s", "(f,n,m,s)=(!(*(f)=freopen(n,m,s)))"),
            ("errno_t", "=int"),
            ("__int64", "=long long"),
        ];
        let used = stand_ins.into_iter().filter(|(name, _)| text.contains(name));
        used.map(|(name, meaning)| format!("-D{name}{meaning}")).collect()
    }
}

#[cfg(windows)]
mod os {
    use std::path::Path;
    use std::process::ExitStatus;
    use std::time::{Duration, Instant};
    use std::{fs, io, thread};

    use gridsim_puzzle::Text;
    use process_wrap::std::{ChildWrapper, JobObject};

    use super::Exit;
    use crate::program::words;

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

    pub(in crate::program) fn describe(status: ExitStatus) -> Text {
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
    pub(in crate::program) fn link(original: &Path, link: &Path) -> io::Result<()> {
        fs::copy(original, link).map(drop)
    }

    /// The C library of Windows has these names itself.
    pub(in crate::program) fn visual_c_stand_ins(_: &str) -> Vec<String> {
        Vec::new()
    }
}
