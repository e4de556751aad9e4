//! Finds a Python that works.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridsim_runner::{Error, Run};

use crate::toolchain::{BuildFolder, Tool};
use crate::words;

pub(crate) const INTERPRETER: Tool = Tool {
    names: &["python3", "python", "py"],
    home: None,
    advice: |name, system| {
        let windows = "winget install Python.Python.3.13";
        let commands = [windows, "xcode-select --install", "sudo apt install python3"];
        words::install_with(name, system, commands)
    },
};

/// Makes Python speak UTF-8 with no colours, hash alike on every run and import without writing. An
/// empty value undoes one of the user's that would change what a program does.
pub(crate) const ENVIRONMENT: [(&str, &str); 9] = [
    ("PYTHON_COLORS", "0"),
    ("PYTHONINSPECT", ""),
    ("PYTHONOPTIMIZE", ""),
    ("PYTHONSAFEPATH", ""),
    ("PYTHONWARNINGS", ""),
    ("PYTHONUTF8", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// The real Python behind `name`: a version manager's stand-in costs more to start than most games
/// take.
pub(crate) fn interpreter(folder: &BuildFolder, name: &str) -> Result<PathBuf, Error> {
    let arguments = ["-c", "import sys; print(sys.executable, end='')"].map(OsString::from);
    let run = ask(folder, which::which(name), &arguments)?.ok_or_else(|| INTERPRETER.missing())?;
    Ok(run.stdout.into())
}

/// Runs a script that prints its interpreter's path, with the first of `commands` that does so.
pub(super) fn ask(
    folder: &BuildFolder,
    commands: impl IntoIterator<Item = PathBuf>,
    arguments: &[OsString],
) -> Result<Option<Run>, Error> {
    for mut command in commands.into_iter().map(Command::new) {
        command.envs(ENVIRONMENT).args(arguments);
        match folder.run(command) {
            Ok(run) if Path::new(&run.stdout).is_file() => return Ok(Some(run)),
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            _ => {}
        }
    }
    Ok(None)
}
