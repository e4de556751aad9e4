//! Builds someone's program once, and runs it on one input after another, leaving nothing behind.
//!
//! `ProcessRunner` is the [`Runner`](gridsim_runner::Runner) that does so. It is no sandbox: it
//! guards against accidents (a hang, a flood, a leak), not against intent.
//!
//! WebAssembly has no processes. There the crate holds only what a runner with an interpreter of its
//! own needs to treat [`PYTHON`] in the same way: a [`Source`], and the reading of its [`Messages`].

mod lang;
mod limits;
mod pattern;
mod source;

#[cfg(not(target_family = "wasm"))]
mod caveats;
#[cfg(not(target_family = "wasm"))]
mod command;
#[cfg(not(target_family = "wasm"))]
mod editing;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(not(target_family = "wasm"))]
mod interrupt;
#[cfg(not(target_family = "wasm"))]
mod options;
#[cfg(not(target_family = "wasm"))]
mod own_name;
#[cfg(not(target_family = "wasm"))]
mod prepare;
#[cfg(not(target_family = "wasm"))]
mod probe_build;
#[cfg(not(target_family = "wasm"))]
mod process;
#[cfg(not(target_family = "wasm"))]
mod runner;
#[cfg(not(target_family = "wasm"))]
mod toolchain;
#[cfg(not(target_family = "wasm"))]
mod words;

#[cfg(test)]
mod tests;

pub use self::lang::PYTHON;
pub use self::source::{Language, Messages, Source, ending_of, written_answer};
#[cfg(not(target_family = "wasm"))]
pub use self::{
    interrupt::Interrupt,
    options::{Options, Submission, parse_size, parse_time},
    own_name::own_name,
    runner::ProcessRunner,
};
