//! Rust, as the rest of the crate sees it.

use super::build::build;
use super::language::RUST;
use crate::toolchain::Toolchain;

pub(crate) const TOOLCHAIN: Toolchain =
    Toolchain { language: &RUST, extensions: &["rs"], build, can_sanitize: false, probe: None };
