//! Python, as the rest of the crate sees it.

use super::build::build;
use super::language::PYTHON;
use crate::files::{Mode, Opener};
use crate::toolchain::{ProbeStart, Toolchain};

pub(crate) const TOOLCHAIN: Toolchain = Toolchain {
    language: &PYTHON,
    extensions: &["py"],
    openers,
    build,
    can_sanitize: false,
    probe: Some(ProbeStart::WhenNeeded),
};

/// None is wrapped, as the host sees every opening as it happens.
fn openers(_code: &str) -> Vec<Opener> {
    vec![Opener::new(r"\bopen", Mode::Next, None), Opener::new(r"\bPath", Mode::Reads, None)]
}
