//! Java.

mod build;
mod class_names;
mod copy;
mod instrument;
mod language;
mod neighbours;
mod openers;
mod toolchain;

#[cfg(test)]
pub(super) use self::instrument::instrument;
pub(super) use self::toolchain::TOOLCHAIN;
