//! The one list of languages.

use std::path::Path;

use super::{c, java, python, rust};
use crate::toolchain::Toolchain;

static ALL: &[Toolchain] = &[python::TOOLCHAIN, c::CPP, c::C, java::TOOLCHAIN, rust::TOOLCHAIN];

/// By the file's extension.
pub(crate) fn toolchain_of(path: &Path) -> Option<&'static Toolchain> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    ALL.iter().find(|toolchain| toolchain.extensions.contains(&&*extension))
}

pub(crate) fn usual_extensions() -> Vec<&'static str> {
    ALL.iter().map(|toolchain| toolchain.extensions[0]).collect()
}
