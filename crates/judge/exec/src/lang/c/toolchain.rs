//! C and C++, as the rest of the crate sees them.

use super::build::build;
use super::language::{C_AND_CPP, Kind};
use crate::files::{Mode, Opener};
use crate::pattern::regex;
use crate::toolchain::{ProbeStart, Toolchain};

pub(crate) const C: Toolchain = Toolchain {
    language: &C_AND_CPP,
    extensions: &["c"],
    openers,
    build: |request| build(request, Kind::C),
    can_sanitize: true,
    probe: Some(ProbeStart::AtOnce),
};

pub(crate) const CPP: Toolchain = Toolchain {
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: |request| build(request, Kind::Cpp),
    ..C
};

fn openers(code: &str) -> Vec<Opener> {
    let opener = |before: &str, mode| Opener::new(before, mode, Some("gridsim_inside"));
    let mut openers = vec![
        opener(r"\bf(?:re)?open", Mode::Next),
        Opener { place: 1, ..opener(r"\bf(?:re)?open_s", Mode::Next) },
        opener(r"\bofstream(?:\s+\w+)?", Mode::Writes),
        opener(r"\bi?fstream(?:\s+\w+)?", Mode::ByFlags),
    ];
    for stream in regex(r"\b([io]?)fstream\s+(\w+)").captures_iter(code) {
        let mode = if &stream[1] == "o" { Mode::Writes } else { Mode::ByFlags };
        openers.push(opener(&format!(r"\b{}\.open", &stream[2]), mode));
    }
    if regex(r"\bO_(?:RD|WR)").is_match(code) {
        openers.push(opener(r"[^.\w]open", Mode::ByFlags));
    }
    openers
}
