//! Rust, which has no probe.

mod build;
mod language;
mod toolchain;

pub(super) use self::toolchain::TOOLCHAIN;
