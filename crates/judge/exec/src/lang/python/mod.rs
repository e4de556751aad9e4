//! Python, which always runs under `runtime/gridsim_host.py`.

mod language;

#[cfg(not(target_family = "wasm"))]
mod build;
#[cfg(not(target_family = "wasm"))]
mod coding_line;
#[cfg(not(target_family = "wasm"))]
mod interpreter;
#[cfg(not(target_family = "wasm"))]
mod toolchain;

#[cfg(test)]
pub(super) use self::interpreter::INTERPRETER;
pub use self::language::PYTHON;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{
    interpreter::{ENVIRONMENT, interpreter},
    toolchain::TOOLCHAIN,
};
