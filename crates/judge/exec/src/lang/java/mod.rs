//! Java.

mod build;
mod caveats;
mod class_names;
mod copy;
mod inside;
mod instrument;
mod language;
mod neighbours;
mod toolchain;

#[cfg(test)]
pub(super) use self::instrument::instrument;
pub(super) use self::toolchain::TOOLCHAIN;
