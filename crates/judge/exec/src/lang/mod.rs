//! The languages, a folder each.
//!
//! A folder's `language.rs` has the facts, and its `toolchain.rs` what the rest of the crate calls.
//! Its `runtime/` has the sources that run inside the program's own process.

#[cfg(not(target_family = "wasm"))]
mod braces;
#[cfg(not(target_family = "wasm"))]
mod c;
#[cfg(not(target_family = "wasm"))]
mod instrument;
#[cfg(not(target_family = "wasm"))]
mod java;
#[cfg(not(target_family = "wasm"))]
mod list;
#[cfg(not(target_family = "wasm"))]
mod rust;

pub(crate) mod python;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::list::{toolchain_of, usual_extensions};
pub use self::python::PYTHON;

#[cfg(test)]
mod tests;
