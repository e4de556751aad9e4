//! What a language must offer to have its sources built, and what it may use to do so.

mod build_folder;
mod definition;
mod tool;

pub(crate) use self::build_folder::{BuildFolder, EXECUTABLE, UTF8_LOCALE};
pub(crate) use self::definition::{ProbeStart, Request, Toolchain, Variant};
pub(crate) use self::tool::Tool;
