//! What the system tells of a process.

use std::process::ExitStatus;

use sysinfo::{ProcessRefreshKind, System};

use crate::limits::MIB;

pub(crate) struct Exit {
    pub(crate) status: ExitStatus,
    /// The most resident memory it had, or 0 where that is not known.
    pub(super) peak: u64,
}

impl Exit {
    pub(crate) fn peaked_above(&self, limit: u64) -> bool {
        self.peak > limit && self.peak().is_some()
    }

    /// Linux starts a child's peak at its parent's, so a peak no higher than ours tells nothing.
    pub(crate) fn peak(&self) -> Option<u64> {
        // The kernel's counters are approximate.
        let inherited = peak_so_far("self").map_or(0, |bytes| bytes + 4 * MIB);
        Some(self.peak).filter(|&peak| peak > inherited)
    }

    pub(crate) fn peak_at_most(&self) -> Option<u64> {
        Some(self.peak).filter(|&peak| peak > 0)
    }
}

/// It is made when it is first needed.
pub(crate) fn system(slot: &mut Option<System>) -> Option<&mut System> {
    if slot.is_none() {
        *slot = System::new().ok();
    }
    slot.as_mut()
}

pub(crate) fn basics() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// Only Linux tells.
pub(crate) fn peak_so_far(process: &str) -> Option<u64> {
    let path = cfg!(target_os = "linux").then(|| format!("/proc/{process}/status"))?;
    let status = std::fs::read_to_string(path).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}
