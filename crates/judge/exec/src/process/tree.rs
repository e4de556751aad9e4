//! A running program and its children.
//!
//! A program starts as the leader of a process group (a job, on Windows), and one kill ends the
//! group.

use std::io;
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use sysinfo::{ProcessesToUpdate, System};

use super::guard;
use super::platform::{EscapedProcesses, Exit, Group, basics, peak_so_far, system};

/// Dropping it ends them all.
pub(super) struct ProcessTree {
    group: Group,
    system: Option<System>,
    escaped: EscapedProcesses,
    exited: bool,
    ended: bool,
}

impl ProcessTree {
    /// Starts a command that works in `folder`, or below it. If it `is_guarded`, it can write only there.
    pub(super) fn spawn(mut command: Command, folder: &Path, is_guarded: bool) -> io::Result<Self> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let start = || Group::spawn(command);
        let group = if is_guarded { guard::writing_only_in(folder, start) } else { start() }?;
        Ok(Self {
            group,
            system: None,
            escaped: EscapedProcesses::of(folder),
            exited: false,
            ended: false,
        })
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

    /// The bytes that the tree has resident.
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

    pub(super) fn kill_escaped(&self) {
        self.escaped.kill();
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        if !self.ended {
            let _ = self.end();
        }
    }
}
