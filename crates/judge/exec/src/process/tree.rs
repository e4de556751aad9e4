//! All that differs between Linux, macOS and Windows.
//!
//! A program starts as the leader of a process group (a job, on Windows), and one kill ends the
//! group.

#[cfg_attr(unix, path = "platform/unix.rs")]
#[cfg_attr(windows, path = "platform/windows.rs")]
mod os;

use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub(super) use os::{
    LINK_FLAGS, RUST_LINK_FLAGS, Strays, VISUAL_C_STAND_INS, describe, link, scratch_of_tools,
    temporary_folder, with_stack, without_prompts,
};

/// A running program and its children. Dropping it ends them.
pub(super) struct Family {
    group: os::Group,
    system: Option<System>,
    strays: Strays,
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
        let group = os::Group::spawn(command)?;
        Ok(Self { group, system: None, strays: Strays::of(folder), exited: false, ended: false })
    }

    pub(super) fn pipes(&mut self) -> io::Result<(ChildStdout, ChildStderr)> {
        let leader = &mut self.group.leader;
        let pipes = leader.stdout().take().zip(leader.stderr().take());
        pipes.ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    pub(super) fn input(&mut self) -> io::Result<ChildStdin> {
        self.group.leader.stdin().take().ok_or_else(|| io::ErrorKind::BrokenPipe.into())
    }

    /// The most that the leader has had resident, while it lives and where the system tells.
    pub(super) fn own_peak(&self) -> Option<u64> {
        peak_so_far(&self.group.leader.id().to_string())
    }

    /// Waits for the leader to exit, but no longer than this.
    pub(super) fn exits_within(&mut self, time: Duration) -> io::Result<bool> {
        self.exited = self.group.leader_exits_within(time)?;
        Ok(self.exited)
    }

    /// The bytes that the family has resident.
    pub(super) fn memory(&mut self) -> u64 {
        let members = self.group.members();
        let Some(system) = system(&mut self.system) else { return 0 };
        let wanted = basics().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
        members.iter().filter_map(|pid| system.process(*pid)).map(|it| it.memory()).sum()
    }

    /// Kills whoever is left, and tells how the leader ended.
    pub(super) fn end(&mut self) -> io::Result<Exit> {
        self.ended = true;
        self.group.end(self.exited)
    }

    pub(super) fn kill_strays(&self) {
        self.strays.kill();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.ended {
            let _ = self.end();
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

/// Only Linux tells.
fn peak_so_far(process: &str) -> Option<u64> {
    let path = cfg!(target_os = "linux").then(|| format!("/proc/{process}/status"))?;
    let status = std::fs::read_to_string(path).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}
