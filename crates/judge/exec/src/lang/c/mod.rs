//! C and C++.

mod arrays;
mod attempt;
mod build;
mod compiler;
mod inside;
mod instrument;
mod language;
mod messages;
mod standards;
mod toolchain;

pub(super) use self::toolchain::{C, CPP};
#[cfg(test)]
pub(super) use self::{compiler::GXX, instrument::instrument, language::Kind};
