//! Builds Rust, in the first edition that takes it.

use std::fs;
use std::path::Path;

use gridsim_runner::BuildError;
use itertools::Itertools;

use crate::editing::with_comments_in_utf8;
use crate::process::Launch;
use crate::toolchain::{EXECUTABLE, Request, Tool};
use crate::words;

const COMPILER: Tool =
    Tool { names: &["rustc"], home: None, advice: |name, _| words::install_rust(name) };
/// On Windows a contest's stack, for Microsoft's linker or else MinGW's.
const LINK_FLAGS: &[&[&str]] = if cfg!(windows) {
    &[&["-Clink-arg=/STACK:268435456"], &["-Clink-arg=-Wl,--stack,268435456"]]
} else {
    &[&[]]
};

pub(super) fn build(request: &Request) -> Result<Launch, BuildError> {
    request.folder.with_a_compiler(&COMPILER, "--version", |rustc| build_with(rustc, request))
}

fn build_with(rustc: &Path, request: &Request) -> Result<Launch, BuildError> {
    let Request { folder, file, .. } = *request;
    let code = with_comments_in_utf8(&file.source.bytes, file.source.language.syntax);
    // `mod` and `include!` look beside the file, so it is built where it lies if it can be.
    let copy = if fs::read(&file.absolute_path).is_ok_and(|bytes| bytes == code) {
        file.absolute_path.clone()
    } else {
        folder.write("gridsim_main.rs", code)?
    };
    let launch = folder.launch(file, &copy, EXECUTABLE.as_ref());
    let inside = folder.write("inside.rs", include_str!("runtime/inside.rs"))?;
    folder.compile(file, &launch.messages, rustc, &[()], |command, ()| {
        command.args(["--edition", "2021", "--crate-type", "lib", "-Awarnings"]).arg(&inside);
    })?;
    let flag_sets = ["2021", "2024"].into_iter().cartesian_product(LINK_FLAGS).collect_vec();
    folder.compile(
        file,
        &launch.messages,
        rustc,
        &flag_sets,
        |command, (edition, link_flags)| {
            command.args(["--edition", edition, "-Copt-level=2", "-Awarnings"]);
            command.args(["--cfg", "ONLINE_JUDGE", "--crate-name", "main"]);
            command.args(["--extern", "std=libinside.rlib"]);
            command.args(*link_flags).arg(&copy).args(["-o", EXECUTABLE]);
        },
    )?;

    Ok(launch)
}
