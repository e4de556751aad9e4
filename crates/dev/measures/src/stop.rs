//! Ctrl-C. The judge's children do not get the signal, so it must be left time to end them.

use std::sync::LazyLock;

use anyhow::{Result, ensure};
use gridsim_exec::Interrupt;

pub(crate) static INTERRUPT: LazyLock<Interrupt> = LazyLock::new(Interrupt::new);

pub(crate) fn is_requested() -> bool {
    INTERRUPT.is_set()
}

pub(crate) fn check() -> Result<()> {
    ensure!(!is_requested(), "interrupted");
    Ok(())
}
