//! Builds the two sides, and times any program from file to file.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridsim_puzzle::read_text;
use tempfile::TempDir;

use crate::{file, words};

/// A release build of gridsim, and a folder for the baselines and their inputs.
pub struct Programs {
    folder: TempDir,
    gridsim: PathBuf,
}

/// A program's run, which ended well.
pub struct Run {
    /// From start to exit.
    pub time: Duration,
    /// Its standard output.
    pub answers: String,
    /// Its standard error.
    pub notes: String,
}

impl Programs {
    /// Builds gridsim beside the running program.
    pub fn build() -> Result<Self> {
        ensure!(!cfg!(debug_assertions), words::error(&words::DEBUG_BUILD));
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--release", "--package", "gridsim", "--manifest-path"]);
        output_of(cargo.arg(file("Cargo.toml")))?;
        let gridsim = std::env::current_exe()?.with_file_name("gridsim");
        Ok(Self { folder: tempfile::tempdir()?, gridsim })
    }

    /// Builds a problem's baseline, and gives a way to start it.
    pub fn baseline(&self, problem: &str) -> Result<impl Fn() -> Command + use<>> {
        if Command::new("g++").output().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Err(words::error(&words::NO_COMPILER));
        }
        let source = file(&format!("baseline/{problem}.cpp"));
        let binary = self.folder.path().join(problem);
        output_of(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&binary))?;
        Ok(move || Command::new(&binary))
    }

    /// `gridsim solve`.
    pub fn ours(&self, problem: &str, threads: u32) -> Command {
        let mut command = Command::new(&self.gridsim);
        command.args(["solve", problem, "--threads", &threads.to_string()]);
        command
    }

    /// What `gridsim gen` prints.
    pub fn generate(&self, problem: &str, profile: &str, count: usize) -> Result<String> {
        let arguments = ["gen", problem, "--profile", profile, "--count", &count.to_string()];
        Ok(output_of(Command::new(&self.gridsim).args(arguments))?.0)
    }

    /// Puts `text` in a temporary file, in place of any earlier one of that `name`.
    pub fn save(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name).with_extension("in");
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs `program` with `input` as its standard input.
    pub fn run(&self, mut program: Command, input: &Path) -> Result<Run> {
        let answers = self.folder.path().join("answers.out");
        program.stdin(File::open(input)?).stdout(File::create(&answers)?);
        let start = Instant::now();
        let (_, notes) = output_of(&mut program)?;
        let time = start.elapsed();
        Ok(Run { time, answers: read_text(File::open(answers)?)?, notes })
    }
}

/// Standard output and standard error, unless it fails.
fn output_of(command: &mut Command) -> Result<(String, String)> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.output().map_err(|it| words::error(&words::cannot_start(&name, &it)))?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let notes = text(&output.stderr);
    ensure!(output.status.success(), words::error(&words::failed(&name, output.status, &notes)));
    Ok((text(&output.stdout), notes))
}
