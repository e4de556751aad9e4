//! The compiler at hand, and the flags that make it take what a contest's GCC takes.

use std::path::PathBuf;

use gridsim_runner::{Error, Text};

use super::language::Kind;
use crate::pattern::regex;
use crate::toolchain::{BuildFolder, Tool};
use crate::words;

const GCC: Tool = Tool { names: &["gcc", "clang", "cc"], home: None, advice };
pub(crate) const GXX: Tool = Tool { names: &["g++", "clang++", "c++"], home: None, advice };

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
    pub(super) builds_for_windows: bool,
}

impl Compiler {
    pub(super) fn find(folder: &BuildFolder, kind: Kind) -> Result<Self, Error> {
        let tool = if kind == Kind::C { GCC } else { GXX };
        for path in tool.candidates() {
            // On macOS, `g++` is clang.
            let Some(version) = folder.version(&path, "-v")? else { continue };
            let gcc = regex(r"gcc version (\d+)")
                .captures(&version)
                .and_then(|it| it[1].parse::<u32>().ok());
            let flags = match (version.contains("clang version"), kind) {
                (true, Kind::C) => CLANG_C.to_vec(),
                (true, _) => {
                    folder.write(
                        "include/bits/stdc++.h",
                        include_str!("runtime/include/everything.hpp"),
                    )?;
                    CLANG_CPP.to_vec()
                }
                (false, Kind::C) if gcc >= Some(STRICT_GCC) => vec!["-fpermissive"],
                (false, _) => Vec::new(),
            };
            let builds_for_windows =
                regex("Target: .*(?:mingw|windows|cygwin|msys)").is_match(&version);
            return Ok(Self { path, flags, builds_for_windows });
        }
        Err(tool.missing())
    }
}

fn advice(name: &str, system: &str) -> Text {
    let commands = [
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
        "xcode-select --install",
        "sudo apt install g++",
    ];
    let advice = words::install_with(name, system, commands);
    if system == "windows" { words::or_visual_studio(&advice) } else { advice }
}
