//! Starts a built program, again and again, within limits. It knows no language.

mod capture;
mod guard;
mod host;
mod launch;
mod output;
mod platform;
mod program;
mod supervisor;
mod tree;
mod trouble;
mod worker;
mod worker_pool;

pub(crate) use self::launch::{Heap, Launch, StricterBuild};
pub(crate) use self::platform::{scratch_of_tools, temporary_folder};
pub(crate) use self::program::Program;
pub(crate) use self::supervisor::{Supervisor, TICK, files_under};
pub(crate) use self::trouble::{check_machine, refused_write};
pub(crate) use self::worker::Worker;
pub(crate) use self::worker_pool::WorkerPool;
