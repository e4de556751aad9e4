//! The units and sizes that limits are made of.

use std::time::Duration;

use gridsim_runner::Limits;

pub(crate) const MIB: u64 = 1 << 20;

/// Contests allow far more stack than a shell does. This is half the usual memory limit, so that
/// endless recursion is a crash.
#[cfg(not(target_family = "wasm"))]
pub(crate) const CONTEST_STACK: u64 = 256 * MIB;

/// So much time and memory, and the usual room for output.
pub(crate) const fn limits(seconds: u64, mebibytes: u64) -> Limits {
    Limits { time: Duration::from_secs(seconds), memory: mebibytes * MIB, output: 16 * MIB }
}
