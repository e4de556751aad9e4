//! Builds `runtime/inside.c`, which turns a program's files to its folder.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use gridsim_runner::{Ending, Error};
use itertools::Itertools;

use super::compiler::Compiler;
use crate::pattern::regex;
use crate::toolchain::BuildFolder;
use crate::words::{self, folder_failed};

/// Returns what the linker must be told.
pub(super) fn build(folder: &BuildFolder, compiler: &Compiler) -> Result<Vec<OsString>, Error> {
    let source = folder.write("inside.c", include_str!("runtime/inside.c"))?;
    folder.write("inside_windows.h", include_str!("runtime/inside_windows.h"))?;
    // As a shared library it also stands before the C library for the C++ one. On Windows that is
    // linked statically, and the linker wraps its calls.
    let (flags, built): (&[&str], _) = match compiler.builds_for_windows {
        true => (&["-c"], "inside.o".into()),
        false => (&["-shared", "-fPIC", "-ldl"], folder.path.join("inside.so")),
    };
    let mut command = Command::new(&compiler.path);
    command.current_dir(folder.path).args(["-pipe", "-w", "-x", "c"]).arg(source).args(flags);
    command.arg("-o").arg(&built);
    let run = folder.run(command)?;
    if run.ending != Ending::Finished {
        return Err(Error::Unable(words::runtime_not_built(&run.stderr)));
    }

    let mut arguments = Vec::new();
    if compiler.builds_for_windows {
        let object = fs::read(folder.path.join(&built)).map_err(folder_failed)?;
        let object = String::from_utf8_lossy(&object);
        let wrapper = regex(r"__wrap_(\w+)");
        let names = wrapper.captures_iter(&object).map(|it| it[1].to_owned()).unique();
        arguments.extend(names.map(|name| format!("-Wl,--wrap={name}").into()));
    } else if !cfg!(target_os = "macos") {
        arguments.push("-Wl,--no-as-needed".into());
    }
    arguments.push(built.into());
    Ok(arguments)
}
