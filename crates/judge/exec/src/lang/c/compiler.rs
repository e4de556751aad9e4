//! The compiler at hand, and the flags that make it take what a contest's GCC takes.

use std::path::PathBuf;

use crate::Error;
use crate::running::compile::{Workshop, tools};
use crate::source::{Language, regex};

/// From this version on, GCC refuses C that calls a function without its header.
const STRICT_GCC: u32 = 14;
const CLANG_C: [&str; 7] = [
    "-Wno-unknown-warning-option",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-function-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-error=return-type",
];
/// `include` has a `<bits/stdc++.h>`, for a library that lacks one.
const CLANG_CPP: [&str; 6] = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-idirafter",
    "include",
];

pub(super) struct Compiler {
    pub(super) path: PathBuf,
    pub(super) flags: Vec<&'static str>,
}

impl Compiler {
    pub(super) fn find(workshop: &Workshop, language: Language) -> Result<Self, Error> {
        for path in tools::candidates(language) {
            // On macOS, `g++` is clang.
            let Some(version) = workshop.version(&path, "-v")? else { continue };
            let gcc = regex(r"gcc version (\d+)")
                .captures(&version)
                .and_then(|it| it[1].parse::<u32>().ok());
            let flags = match (version.contains("clang version"), language) {
                (true, Language::C) => CLANG_C.to_vec(),
                (true, _) => {
                    workshop.write(
                        "include/bits/stdc++.h",
                        include_str!("../../guests/include/everything.hpp"),
                    )?;
                    CLANG_CPP.to_vec()
                }
                (false, Language::C) if gcc >= Some(STRICT_GCC) => vec!["-fpermissive"],
                (false, _) => Vec::new(),
            };
            return Ok(Self { path, flags });
        }
        Err(tools::missing(language))
    }
}
