//! The languages, a folder each.
//!
//! A folder's `language.rs` has the facts, and its `toolchain.rs` what the rest of the crate calls.
//! Its `runtime/` has the sources that run inside the program's own process.

pub(crate) mod python;

pub use self::python::PYTHON;

#[cfg(test)]
mod tests;

cfg_if::cfg_if! {
    if #[cfg(not(target_family = "wasm"))] {
        mod braces;
        mod c;
        mod instrument;
        mod java;
        mod list;
        mod rust;

        pub(crate) use self::list::{toolchain_of, usual_extensions};
    }
}
