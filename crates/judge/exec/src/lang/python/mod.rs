//! Python, which always runs under `runtime/gridsim_host.py`.

mod language;

#[cfg(test)]
pub(super) use self::interpreter::INTERPRETER;
pub use self::language::PYTHON;

cfg_if::cfg_if! {
    if #[cfg(not(target_family = "wasm"))] {
        mod build;
        mod coding_line;
        mod interpreter;
        mod toolchain;

        pub(crate) use self::{
            interpreter::{ENVIRONMENT, interpreter},
            toolchain::TOOLCHAIN,
        };
    }
}
