//! All that differs between Linux, macOS and Windows in running a process.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod usage;

pub(super) use self::os::{EscapedProcesses, Group, describe, link, pause_prompt, with_stack};
pub(crate) use self::os::{scratch_of_tools, temporary_folder};
pub(super) use self::usage::{Exit, basics, peak_so_far, system};
