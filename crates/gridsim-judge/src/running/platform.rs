//! All that differs between Linux, macOS and Windows.
//!
//! A program starts as the leader of a process group (a job, on Windows), and one kill ends the
//! group. Children that left it are found by their parents or by their working folder.

#[cfg_attr(unix, path = "platform/unix.rs")]
#[cfg_attr(windows, path = "platform/windows.rs")]
mod os;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant, SystemTime};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

pub(super) use os::{VISUAL_C_STAND_INS, describe, link, with_stack};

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
        self.peak > limit && self.peak().is_some()
    }

    /// Linux starts a child's peak at its parent's, so a peak no higher than ours tells nothing.
    pub(super) fn peak(&self) -> Option<u64> {
        // The kernel's counters are approximate.
        let inherited = peak_so_far("self").map_or(0, |bytes| bytes + 4 * super::MIB);
        Some(self.peak).filter(|&peak| peak > inherited)
    }

    pub(super) fn peak_at_most(&self) -> Option<u64> {
        Some(self.peak).filter(|&peak| peak > 0)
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

    pub(super) fn input(&mut self) -> io::Result<ChildStdin> {
        self.leader.stdin().take().ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    /// The most that the leader has had resident, while it lives and where the system tells.
    pub(super) fn own_peak(&self) -> Option<u64> {
        peak_so_far(&self.leader.id().to_string())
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

fn peak_so_far(process: &str) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}
