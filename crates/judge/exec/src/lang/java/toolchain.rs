//! Java, as the rest of the crate sees it.

use super::build::build;
use super::language::JAVA;
use crate::toolchain::{ProbeStart, Toolchain};

pub(crate) const TOOLCHAIN: Toolchain = Toolchain {
    language: &JAVA,
    extensions: &["java"],
    build,
    can_sanitize: false,
    probe: Some(ProbeStart::WhenNeeded),
};
