//! Puts the calls of a probe into a copy of a C, C++ or Java source, line for line.
//!
//! Braces and semicolons tell all that is needed, so there is no full parser. Where a source is
//! misread, the copy does not build, and the program is not watched.

mod c_family;
mod declaration;
mod java;
mod outline;
#[cfg(test)]
mod tests;
mod tokens;

pub(super) use self::c_family::{Locals, plant_c_family};
pub(super) use self::java::plant_java;
