//! Ctrl-C. The judge's children do not get the signal, so it must be left time to end them.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};

static REQUESTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn on_ctrl_c() -> Result<()> {
    Ok(ctrlc::set_handler(|| REQUESTED.store(true, Ordering::Relaxed))?)
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(Ordering::Relaxed)
}

pub(crate) fn check() -> Result<()> {
    ensure!(!is_requested(), "interrupted");
    Ok(())
}
