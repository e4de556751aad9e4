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

#[cfg(test)]
mod tests;

pub use self::lang::PYTHON;
pub use self::source::{Language, Messages, Source, ending_of, written_answer};

cfg_if::cfg_if! {
    if #[cfg(not(target_family = "wasm"))] {
        mod caveats;
        mod command;
        mod editing;
        mod files;
        mod interrupt;
        mod options;
        mod own_name;
        mod prepare;
        mod probe_build;
        mod process;
        mod runner;
        mod toolchain;
        mod words;

        pub use self::{
            interrupt::Interrupt,
            options::{Options, Submission, parse_size, parse_time},
            own_name::own_name,
            runner::ProcessRunner,
        };
    }
}
