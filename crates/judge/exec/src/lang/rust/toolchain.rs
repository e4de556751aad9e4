//! Rust, as the rest of the crate sees it.

use super::build::build;
use super::language::RUST;
use crate::files::{Mode, Opener};
use crate::toolchain::Toolchain;

pub(crate) const TOOLCHAIN: Toolchain = Toolchain {
    language: &RUST,
    extensions: &["rs"],
    openers,
    build,
    can_sanitize: false,
    probe: None,
};

fn openers(_code: &str) -> Vec<Opener> {
    let opener = |before, mode| Opener::new(before, mode, Some("crate::gridsim_inside"));
    vec![
        opener(r"\b(?:File::open|fs::read|fs::read_to_string)", Mode::Reads),
        opener(r"\b(?:File::create|fs::write)", Mode::Writes),
        opener(r"\(true\)\s*\.open", Mode::ByFlags),
    ]
}
