//! Python, as the rest of the crate sees it.

use super::build::build;
use super::language::PYTHON;
use crate::toolchain::{ProbeStart, Toolchain};

pub(crate) const TOOLCHAIN: Toolchain = Toolchain {
    language: &PYTHON,
    extensions: &["py"],
    build,
    can_sanitize: false,
    probe: Some(ProbeStart::WhenNeeded),
};
