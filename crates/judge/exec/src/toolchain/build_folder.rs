//! The temporary folder in which a copy of a source is built.
//!
//! Compilers work in that folder, and are given paths from there. The whole path has the user's name
//! in it on Windows, and MinGW's linker, for one, cannot open a path with Korean in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use gridsim_runner::{BuildError, Ending, Error, Limits, Run};

use super::tool::Tool;
use crate::editing::SourceFile;
use crate::interrupt::Interrupt;
use crate::limits::MIB;
use crate::process::{Launch, Supervisor, check_machine, scratch_of_tools};
use crate::source::Messages;
use crate::words::{self, folder_failed};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MIB, output: 1024 * MIB };
pub(crate) const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// In the C locale a JVM cannot name a Korean file or class.
pub(crate) const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

pub(crate) struct BuildFolder<'a> {
    pub(crate) path: &'a Path,
    pub(crate) interrupt: &'a Interrupt,
}

impl BuildFolder<'_> {
    /// Starts `program`, whose messages speak of `file` where they mean its `copy`.
    pub(crate) fn launch(&self, file: &SourceFile, copy: &Path, program: &Path) -> Launch {
        let mut messages = Messages::new(file.source.clone());
        messages.aliases = vec![
            (self.path.join(copy).display().to_string(), file.source.file_name()),
            (self.path.display().to_string(), ".".to_owned()),
            (file.folder().join("").display().to_string(), String::new()),
        ];
        // The root would match every path.
        messages.aliases.retain(|(ours, _)| Path::new(ours).parent().is_some());
        if copy.is_relative() {
            messages.aliases.push((copy.display().to_string(), file.source.file_name()));
        }
        let launch = Launch::new(self.path.join(program), file.source.language.limits);
        Launch { messages, stays_in_its_folder: true, ..launch }
    }

    /// Returns the file's path from this folder.
    pub(crate) fn write(
        &self,
        name: impl AsRef<Path>,
        bytes: impl AsRef<[u8]>,
    ) -> Result<PathBuf, Error> {
        let path = self.path.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(self.path)).map_err(folder_failed)?;
        fs::write(&path, bytes).map_err(folder_failed)?;
        Ok(name.as_ref().to_owned())
    }

    /// Tries each set of flags, and returns the first that compiles, with what the compiler said.
    /// If none does, the first one's errors stand.
    pub(crate) fn compile<V: Copy>(
        &self,
        file: &SourceFile,
        messages: &Messages,
        compiler: &Path,
        flag_sets: &[V],
        arguments: impl Fn(&mut Command, V),
    ) -> Result<(V, String), BuildError> {
        let mut first_errors = None;
        for &flags in flag_sets {
            let mut command = Command::new(compiler);
            command.current_dir(self.path).envs([UTF8_LOCALE]);
            arguments(&mut command, flags);
            let run = self.run(command)?;
            match run.ending {
                Ending::Finished => return Ok((flags, run.stderr)),
                Ending::Crashed(_) => {
                    check_machine(self.path, &(run.stdout + &run.stderr))?;
                    first_errors.get_or_insert(run.stderr)
                }
                _ => return Err(Error::Unable(words::COMPILER_STOPPED).into()),
            };
        }
        Err(file.source.compile_error(messages.in_users_names(&first_errors.unwrap_or_default())))
    }

    /// Builds with the first of the tool's candidates that is no stub. Asking one its version may
    /// take as long as a build, so that is left until a build has failed.
    pub(crate) fn with_a_compiler(
        &self,
        tool: &Tool,
        version_flag: &str,
        build: impl Fn(&Path) -> Result<Launch, BuildError>,
    ) -> Result<Launch, BuildError> {
        for compiler in tool.candidates() {
            match build(&compiler) {
                Err(BuildError::Compile { .. })
                    if self.version(&compiler, version_flag)?.is_none() => {}
                built => return built,
            }
        }
        Err(tool.missing().into())
    }

    /// What a tool says of itself, unless it fails.
    pub(crate) fn version(&self, tool: &Path, flag: &str) -> Result<Option<String>, Error> {
        let mut command = Command::new(tool);
        command.arg(flag).envs([UTF8_LOCALE]);
        match self.run(command) {
            Ok(run) if run.ending == Ending::Finished => Ok(Some(run.stdout + &run.stderr)),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            _ => Ok(None),
        }
    }

    pub(crate) fn run(&self, mut command: Command) -> Result<Run, Error> {
        // A compiler that is killed leaves its scratch files, so they go in our folder.
        let scratch = scratch_of_tools(self.path);
        command.stdin(Stdio::null()).envs(["TMPDIR", "TMP"].map(|name| (name, &scratch)));
        let supervisor = Supervisor {
            limits: COMPILER_LIMITS,
            folder: self.path,
            is_guarded: false,
            provided: 0,
            interrupt: self.interrupt,
        };
        supervisor.run(command, false)
    }
}
