//! Builds the two sides, and runs either on a batch.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gridsim_benches::{Workload, file};
use tempfile::TempDir;

pub(crate) struct Programs {
    folder: TempDir,
    gridsim: PathBuf,
}

/// A workload, repeated, in a file.
pub(crate) struct Batch {
    input: PathBuf,
    expected: String,
    pub(crate) repeats: usize,
}

impl Programs {
    pub(crate) fn build() -> Result<Self> {
        if Command::new("g++").output().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            bail!(
                "the baseline needs g++. Install it with `apt install g++` (Debian, Ubuntu), \
                 `xcode-select --install` (macOS) or MSYS2 (Windows)"
            );
        }
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--release", "--package", "gridsim", "--manifest-path"]);
        ensure!(cargo.arg(file("Cargo.toml")).status()?.success(), "cannot build gridsim");
        let gridsim = std::env::current_exe()?.with_file_name("gridsim");
        Ok(Self { folder: tempfile::tempdir()?, gridsim })
    }

    pub(crate) fn baseline(&self, problem: &str) -> Result<impl Fn() -> Command + use<>> {
        let source = file(&format!("baseline/{problem}.cpp"));
        let binary = self.folder.path().join(problem);
        let built = Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&binary).status()?;
        ensure!(built.success(), "g++ cannot build the baseline");
        Ok(move || Command::new(&binary))
    }

    pub(crate) fn ours(&self, problem: &str, threads: u32) -> Command {
        let mut command = Command::new(&self.gridsim);
        command.args(["solve", problem, "--threads", &threads.to_string()]);
        command
    }

    /// The workload, repeated until `program` takes `time` or more.
    pub(crate) fn batch_lasting<G>(
        &self,
        workload: &Workload<G>,
        time: Duration,
        program: impl Fn() -> Command,
    ) -> Result<Batch> {
        let mut batch = self.batch(workload, 1)?;
        loop {
            // A quarter to spare, since a later run may be faster than this one.
            let short_by = time.mul_f64(1.25).div_duration_f64(batch.run(program())?.0);
            if short_by <= 1.0 {
                return Ok(batch);
            }
            batch =
                self.batch(workload, (batch.repeats as f64 * short_by * 1.05).ceil() as usize)?;
        }
    }

    fn batch<G>(&self, workload: &Workload<G>, repeats: usize) -> Result<Batch> {
        let (_, games) = workload.text.split_once('\n').context("a workload begins with T")?;
        let count = workload.games.len() * repeats;
        let input = self.folder.path().join("batch.in");
        fs::write(&input, format!("{count}\n{}", games.repeat(repeats)))?;
        let answers = (1..=count).zip(workload.answers.iter().cycle());
        let expected = answers.map(|(number, answer)| format!("#{number} {answer}\n")).collect();
        Ok(Batch { input, expected, repeats })
    }
}

impl Batch {
    /// Runs a program from file to file, and checks its answers. Returns its time and its notes.
    pub(crate) fn run(&self, mut program: Command) -> Result<(Duration, String)> {
        let answers = self.input.with_extension("out");
        program.stdin(File::open(&self.input)?).stdout(File::create(&answers)?);
        let start = Instant::now();
        let output = program.output()?;
        let time = start.elapsed();
        let notes = String::from_utf8_lossy(&output.stderr).into_owned();
        let is_right = fs::read_to_string(answers)?.lines().eq(self.expected.lines());
        ensure!(output.status.success() && is_right, "{program:?} gave wrong answers\n{notes}");
        Ok((time, notes))
    }
}
