//! Builds `runtime/inside.c`, which turns a program's files to its folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use gridsim_runner::{Ending, Error};
use itertools::Itertools;

use super::compiler::Compiler;
use crate::pattern::regex;
use crate::toolchain::BuildFolder;
use crate::words::{self, folder_failed};

/// By compiler. A judgement builds its program several times, and this takes a tenth as long as that.
static BUILT: Mutex<BTreeMap<PathBuf, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// Puts it in the `folder`, and returns what the linker must be told.
pub(super) fn build(folder: &BuildFolder, compiler: &Compiler) -> Result<Vec<OsString>, Error> {
    let built = match compiler.builds_for_windows {
        true => "inside.o".into(),
        false => folder.path.join("inside.so"),
    };
    let path = folder.path.join(&built);
    let mut all = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    // On macOS a library holds its own path.
    match all.get(&compiler.path).filter(|_| !cfg!(target_os = "macos")) {
        Some(bytes) => fs::write(&path, bytes).map_err(folder_failed)?,
        None => {
            compile(folder, compiler, &built)?;
            all.insert(compiler.path.clone(), fs::read(&path).map_err(folder_failed)?);
        }
    }

    let mut arguments = Vec::new();
    if compiler.builds_for_windows {
        let object = String::from_utf8_lossy(&all[&compiler.path]);
        let wrapper = regex(r"__wrap_(\w+)");
        let names = wrapper.captures_iter(&object).map(|it| it[1].to_owned()).unique();
        arguments.extend(names.map(|name| format!("-Wl,--wrap={name}").into()));
    } else if !cfg!(target_os = "macos") {
        arguments.push("-Wl,--no-as-needed".into());
    }
    arguments.push(built.into());
    Ok(arguments)
}

fn compile(folder: &BuildFolder, compiler: &Compiler, built: &Path) -> Result<(), Error> {
    let source = folder.write("inside.c", include_str!("runtime/inside.c"))?;
    folder.write("inside_windows.h", include_str!("runtime/inside_windows.h"))?;
    // As a shared library it also stands before the C library for the C++ one. On Windows that is
    // linked statically, and the linker wraps its calls.
    let flags: &[&str] = match compiler.builds_for_windows {
        true => &["-c"],
        false => &["-shared", "-fPIC", "-nodefaultlibs", "-ldl", "-lc"],
    };
    let mut command = Command::new(&compiler.path);
    command.current_dir(folder.path).args(["-pipe", "-w", "-x", "c"]).arg(source).args(flags);
    command.arg("-o").arg(built);
    let run = folder.run(command)?;
    match run.ending {
        Ending::Finished => Ok(()),
        _ => Err(Error::Unable(words::runtime_not_built(&run.stderr))),
    }
}
