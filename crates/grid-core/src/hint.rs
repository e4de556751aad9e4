//! Hints to the compiler.

/// Marks the calling branch as rare, as `core::hint::cold_path` does from Rust 1.95 on.
#[cold]
#[inline(always)]
pub(crate) const fn cold_path() {}
