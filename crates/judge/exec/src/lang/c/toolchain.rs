//! C and C++, as the rest of the crate sees them.

use super::build::build;
use super::language::{C_AND_CPP, Kind};
use crate::toolchain::{ProbeStart, Toolchain};

pub(crate) const C: Toolchain = Toolchain {
    language: &C_AND_CPP,
    extensions: &["c"],
    build: |request| build(request, Kind::C),
    can_sanitize: true,
    probe: Some(ProbeStart::AtOnce),
};

pub(crate) const CPP: Toolchain = Toolchain {
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: |request| build(request, Kind::Cpp),
    ..C
};
