//! Makes a command that was written for the current directory work from a temporary one.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridsim_runner::{Error, Limits};

use crate::editing::SourceFile;
use crate::files::{Files, leads_outside};
use crate::lang::{self, python};
use crate::limits::limits;
use crate::pattern::regex;
use crate::process::Launch;
use crate::toolchain::BuildFolder;
use crate::words;

/// A command may be anything, such as a JVM that sizes its heap by the machine.
const LIMITS: Limits = limits(5, 1024);

pub(crate) fn launch(
    command: &[OsString],
    input_file: Option<&Path>,
    folder: &BuildFolder,
) -> Result<Launch, Error> {
    let here = env::current_dir()
        .map_err(|error| Error::Unable(words::unreadable(Path::new("."), &error)))?;
    launch_from(&here, command, input_file, folder)
}

pub(crate) fn launch_from(
    here: &Path,
    command: &[OsString],
    input_file: Option<&Path>,
    folder: &BuildFolder,
) -> Result<Launch, Error> {
    let name = command.first().ok_or(Error::Unable(words::EMPTY_COMMAND))?;
    let program = match name.to_str() {
        Some(name @ ("python" | "python3" | "pypy3")) => python::interpreter(folder, name)?,
        _ => which::which_in(name, places_of_commands(here), here)
            .map_err(|_| Error::Unable(words::missing_command(&name.to_string_lossy())))?,
    };
    let mut launch = Launch::new(here.join(program), LIMITS);
    let scripted = named_in_scripts(here, command);

    let named = command.iter().map(PathBuf::from).chain(scripted.iter().cloned());
    let names_a_script = named.clone().any(|path| path.extension() == Some("py".as_ref()));
    // `java Main` names its source without the extension.
    for path in named.flat_map(|path| [path.with_added_extension("java"), path]) {
        if let Some(toolchain) = lang::toolchain_of(&path)
            && let Ok(mut file) = SourceFile::read(&here.join(&path), toolchain.language)
        {
            file.source.path = path;
            file.refuse_utf16()?;
            launch.files.add(&file, false)?;
        }
    }
    launch.files.serve(input_file.unwrap_or("input.txt".as_ref()));
    launch.files.outputs.insert("output.txt".into());

    let absolute = |pair: &[OsString]| made_absolute(here, &pair[0], &pair[1], &launch.files);
    launch.arguments = command.windows(2).map(absolute).collect();
    let links = scripted.into_iter().filter(|path| !is_served(path, &launch.files));
    launch.files.links = links.map(|path| (path.clone(), here.join(path))).collect();
    launch.environment.extend(python::ENVIRONMENT.map(|(name, value)| (name, value.into())));
    // This is for `-m`. A script finds its own neighbours, and here they would hide Python's modules
    // from Python itself.
    if !names_a_script {
        launch.environment.push(("PYTHONPATH", search_path("PYTHONPATH", here)));
    }
    launch.environment.push(("CLASSPATH", search_path("CLASSPATH", here)));
    Ok(launch)
}

/// Windows looks in the current folder first.
fn places_of_commands(here: &Path) -> Option<OsString> {
    if cfg!(windows) { Some(search_path("PATH", here)) } else { env::var_os("PATH") }
}

/// The list of folders in an environment variable, with `first` put before them.
fn search_path(variable: &str, first: &Path) -> OsString {
    let inherited = env::var_os(variable).unwrap_or_default();
    let rest = env::split_paths(&inherited).filter_map(|folder| std::path::absolute(folder).ok());
    env::join_paths([first.to_owned()].into_iter().chain(rest)).unwrap_or_else(|_| first.into())
}

/// Makes an argument absolute if it names something in `here`.
fn made_absolute(here: &Path, previous: &OsStr, argument: &OsStr, files: &Files) -> OsString {
    if ["-cp", "-classpath", "--class-path"].iter().any(|flag| previous == *flag) {
        let folders = env::split_paths(argument).map(|folder| here.join(folder));
        return env::join_paths(folders).unwrap_or_else(|_| argument.to_owned());
    }
    let text = argument.to_string_lossy();
    if let Some((flag, value)) = text.split_once('=').filter(|_| text.starts_with('-')) {
        let mut joined = OsString::from(format!("{flag}="));
        joined.push(made_absolute(here, flag.as_ref(), value.as_ref(), files));
        return joined;
    }
    let path = here.join(argument);
    // A bare word such as `run` or `Main` may match a folder by chance.
    let is_path = path.is_file() || (path.is_dir() && text.contains(['.', '/', '\\']));
    if is_path && previous != "-m" && !is_served(argument.as_ref(), files) {
        path.into()
    } else {
        argument.to_owned()
    }
}

fn is_served(path: &Path, files: &Files) -> bool {
    let path = path.strip_prefix(".").unwrap_or(path);
    files.inputs.contains(path) || files.outputs.contains(path)
}

/// The programs in `here` that the text after `-c`, or a `.sh` file, names. Data files are left
/// out: the script might write to them.
fn named_in_scripts(here: &Path, command: &[OsString]) -> Vec<PathBuf> {
    let inline = command.windows(2).filter(|pair| pair[0] == "-c");
    let saved = command.iter().filter(|word| Path::new(word).extension() == Some("sh".as_ref()));
    let scripts = inline
        .map(|pair| pair[1].to_string_lossy().into_owned())
        .chain(saved.filter_map(|path| fs::read_to_string(here.join(path)).ok()));
    let word = regex(r#"(>\s*|-o\s+)?(?:"([^"]*)"|'([^']*)'|([^\s;|&<>()"']+))"#);
    let other_script = regex(r"\.(?:jar|js|rb|sh)$");
    let mut named = Vec::new();
    for text in scripts {
        for found in word.captures_iter(&text).filter(|found| found.get(1).is_none()) {
            let Some(name) = found.iter().skip(2).flatten().next() else { continue };
            let name = name.as_str().trim_start_matches("./");
            let path = here.join(name);
            let runs = lang::toolchain_of(&path).is_some()
                || other_script.is_match(name)
                || which::which(&path).is_ok();
            if runs && path.is_file() && !leads_outside(name) {
                named.push(PathBuf::from(name));
            }
        }
    }
    named.sort();
    named.dedup();
    named
}
