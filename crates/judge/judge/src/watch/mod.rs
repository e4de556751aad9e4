//! Runs the program with a probe in it, and hands the logs to `gridsim-trace`. `docs/watching.md` has
//! more.

mod games;
pub(crate) mod observation;
pub(crate) mod recorder;
mod scenery;
mod turn_loop;
mod watched_runs;
pub(crate) mod watcher;
