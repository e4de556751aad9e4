//! A submission that is ready to run.

use tempfile::TempDir;

use super::launch::Launch;
use crate::interrupt::Interrupt;

/// Its folder goes when it is dropped.
#[derive(Debug)]
pub(crate) struct Program {
    pub(crate) launch: Launch,
    pub(crate) interrupt: Interrupt,
    pub(crate) folder: TempDir,
}
