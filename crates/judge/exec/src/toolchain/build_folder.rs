//! Builds a UTF-8 copy of a source in a temporary folder.
//!
//! Compilers work in that folder, and are given paths from there. The whole path has the user's name
//! in it on Windows, and MinGW's linker, for one, cannot open a path with Korean in it.

mod c_family;
mod java;
mod java_layout;
mod python;
mod rust;
mod tools;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

pub(super) use self::python::PYTHON_ENVIRONMENT;
use super::program::PrepareError;
use super::recipe::Recipe;
use super::supervise::Watch;
use super::{Interrupt, MIB, calls, folder_failed, platform, read_source, words};
use crate::Error;
use crate::inquiry::{Ending, Limits, Run};
use crate::source::{Language, Source};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MIB, output: 1024 * MIB };
const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };
/// In the C locale a JVM cannot name a Korean file or class.
const UTF8_LOCALE: (&str, &str) = ("LC_ALL", "C.UTF-8");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variant {
    Plain,
    /// With the checks of addresses and of undefined behaviour.
    Sanitized,
    /// With a probe that logs its variables.
    Probed,
}

/// A folder to build in.
pub(super) struct Workshop<'a> {
    pub(super) folder: &'a Path,
    pub(super) interrupt: &'a Interrupt,
}

impl Workshop<'_> {
    pub(super) fn build(&self, path: &Path, variant: Variant) -> Result<Recipe, PrepareError> {
        let source = read_source(path)?;
        if variant == Variant::Sanitized && !source.language.is_c_family() {
            return Err(Error::Unable(words::CANNOT_SANITIZE).into());
        }
        let build = |redirected: Option<&str>| match source.language {
            Language::C | Language::Cpp => c_family::build(self, &source, redirected, variant),
            Language::Java => self.with_a_compiler(Language::Java, "-version", |javac| {
                java::build(self, javac, &source, redirected, variant)
            }),
            Language::Python => python::build(self, &source, variant),
            Language::Rust => self.with_a_compiler(Language::Rust, "--version", |rustc| {
                rust::build(self, rustc, &source, redirected)
            }),
        };
        let redirected = calls::redirected(&source.text, source.language);
        let mut recipe = match build(redirected.as_deref()) {
            // Our edits must be neither the cause of an error, nor seen in its text.
            Err(PrepareError::Compile(_)) if redirected.is_some() => build(None),
            built => built,
        }?;
        recipe.files.add(&source, recipe.redirects_files)?;
        Ok(recipe)
    }

    /// A recipe for `program`, whose messages speak of `source` where they mean its `copy`.
    fn recipe(&self, source: &Source, copy: &Path, program: &Path) -> Recipe {
        let mut recipe = Recipe::new(Some(source.language), self.folder.join(program));
        recipe.messages.source = Some(source.clone());
        recipe.messages.aliases = vec![
            (self.folder.join(copy).display().to_string(), source.name.clone()),
            (self.folder.display().to_string(), ".".to_owned()),
        ];
        if copy.is_relative() {
            recipe.messages.aliases.push((copy.display().to_string(), source.name.clone()));
        }
        recipe
    }

    /// Returns the file's path from this folder.
    fn write(&self, name: impl AsRef<Path>, text: &str) -> Result<PathBuf, Error> {
        let path = self.folder.join(&name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder)).map_err(folder_failed)?;
        fs::write(&path, text).map_err(folder_failed)?;
        Ok(name.as_ref().to_owned())
    }

    /// Tries each variant, and returns the first that compiles, with what the compiler said. If none
    /// does, the first one's errors stand.
    fn compile<V: Copy>(
        &self,
        recipe: &Recipe,
        compiler: &Path,
        variants: &[V],
        arguments: impl Fn(&mut Command, V),
    ) -> Result<(V, String), PrepareError> {
        let mut first_errors = None;
        for &variant in variants {
            let mut command = Command::new(compiler);
            command.current_dir(self.folder).envs([UTF8_LOCALE]);
            arguments(&mut command, variant);
            let run = self.run(command)?;
            match run.ending {
                Ending::Finished => return Ok((variant, run.stderr)),
                Ending::Crashed(_) => first_errors.get_or_insert(run.stderr),
                _ => return Err(Error::Unable(words::COMPILER_STOPPED).into()),
            };
        }
        Err(PrepareError::Compile(
            recipe.messages.in_users_names(&first_errors.unwrap_or_default()),
        ))
    }

    /// Builds with the language's first compiler that is no stub. Asking one its version may take as
    /// long as a build, so that is left until a build has failed.
    fn with_a_compiler(
        &self,
        language: Language,
        version_flag: &str,
        build: impl Fn(&Path) -> Result<Recipe, PrepareError>,
    ) -> Result<Recipe, PrepareError> {
        for compiler in tools::candidates(language) {
            match build(&compiler) {
                Err(PrepareError::Compile(_))
                    if self.version(&compiler, version_flag)?.is_none() => {}
                built => return built,
            }
        }
        Err(tools::missing(language).into())
    }

    /// What a tool says of itself, unless it fails.
    fn version(&self, tool: &Path, flag: &str) -> Result<Option<String>, Error> {
        let mut command = Command::new(tool);
        command.arg(flag).envs([UTF8_LOCALE]);
        match self.run(command) {
            Ok(run) if run.ending == Ending::Finished => Ok(Some(run.stdout + &run.stderr)),
            Err(Error::Interrupted) => Err(Error::Interrupted),
            _ => Ok(None),
        }
    }

    fn run(&self, mut command: Command) -> Result<Run, Error> {
        // A compiler that is killed leaves its scratch files, so they go in our folder.
        let scratch = platform::scratch_of_tools(self.folder);
        command.stdin(Stdio::null()).envs(["TMPDIR", "TMP"].map(|name| (name, &scratch)));
        let watch = Watch {
            limits: COMPILER_LIMITS,
            folder: self.folder,
            provided: 0,
            interrupt: self.interrupt,
        };
        watch.run(command, false)
    }
}
