//! Real programs in real processes. Most are to double the number they are given.

mod commands;
mod cpp;
mod endings;
mod java;
mod probes;
mod python;
mod slips;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::program::{PrepareError, Program};
use super::worker::Worker;
use super::{MIB, Options, Submission};
use crate::Error;
use crate::inquiry::{Ending, Limits, Run, Start};

/// Where the user keeps their files.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::with_prefix("내 풀이 ").unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Writes a file, and returns its path as it would stand in a string of any language.
    fn write_quoted(&self, name: &str, text: &str) -> String {
        self.write(name, text).display().to_string().replace('\\', "/")
    }

    fn prepare(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Arc<Program>, PrepareError> {
        Program::prepare(&Submission::Source(self.write(name, bytes)), &Options::default())
            .map(Arc::new)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

fn build(name: &str, bytes: impl AsRef<[u8]>) -> Arc<Program> {
    Home::new().prepare(name, bytes).unwrap()
}

/// Limits that a busy machine does not reach by chance.
fn roomy() -> Limits {
    Limits { time: std::time::Duration::from_secs(60), memory: 128 * MIB, output: MIB }
}

fn worker(program: &Arc<Program>) -> Worker {
    Worker::new(program).unwrap()
}

fn run(program: &Arc<Program>, input: &str) -> Run {
    worker(program).run(input, &roomy(), Start::Fresh).unwrap()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

/// In a fresh process, and in a warm host if it has one. Returns how many runs were warm.
#[track_caller]
fn assert_doubles(program: &Arc<Program>) -> usize {
    let mut worker = worker(program);
    let mut warm_runs = 0;
    for start in [Start::Fresh, Start::Quick] {
        for (input, answer) in [("21\n", "42"), ("4\n", "8")] {
            let run = worker.run(input, &roomy(), start).unwrap();
            assert_eq!(run.ending, Ending::Finished, "{start:?}: {}", run.stderr);
            assert_eq!(run.stdout.trim(), answer, "{start:?}");
            warm_runs += usize::from(run.is_provisional);
        }
    }
    warm_runs
}

#[track_caller]
fn assert_crashes(run: &Run, cause: &str) {
    let Ending::Crashed(text) = &run.ending else { panic!("{run:?}") };
    assert!(text.to_string().contains(cause), "{text}");
}

/// The compiler's output must name `place` and no temporary folder.
#[track_caller]
fn assert_compile_error(name: &str, text: &str, place: &str) {
    let result = Home::new().prepare(name, text);
    let Err(PrepareError::Compile(output)) = result else { panic!("{result:?}") };
    assert!(output.contains(place) && !output.contains("gridsim-"), "{output}");
}

#[track_caller]
fn assert_unable(submission: Submission, sanitize: bool, reason: &str) {
    let result = Program::prepare(&submission, &Options { sanitize, ..Options::default() });
    let Err(PrepareError::Other(error)) = result else { panic!("{result:?}") };
    assert!(error.to_string().contains(reason), "{error}");
}

#[test]
fn jobs_that_cannot_be_done_say_why() {
    let home = Home::new();
    assert_unable(Submission::Source("absent.py".into()), false, "no file absent.py");
    assert_unable(Submission::Source(home.write("a.kt", "")), false, "language of");
    assert_unable(Submission::Source(home.write("a.py", "")), true, "--sanitize");
    assert_unable(Submission::Command(vec!["rustc".into()]), true, "--sanitize");
    assert_unable(Submission::Command(vec![]), false, "No command");
    assert_unable(Submission::Command(vec!["./absent".into()]), false, "command ./absent");
}

#[test]
fn lines_are_counted_whatever_ends_them() {
    let home = Home::new();
    for end in ["\n", "\r\n", "\r"] {
        let path = home.write("a.py", ["# one", "two = 2", ""].join(end));
        assert_eq!(super::read_source(&path).unwrap().line(2), "two = 2");
    }
}

#[test]
fn rust_errors_name_the_users_file() {
    assert_compile_error("내 것.rs", "\u{feff}fn main() {\n  nothing();\n}", "내 것.rs:2");
}

#[test]
fn rust_reads_the_game_and_writes_inside_whatever_its_paths() {
    let home = Home::new();
    let stale = home.write_quoted("stale.txt", "1");
    for path in ["res/미로.txt", &stale] {
        let text = format!(
            r#"fn main() {{
                assert!(cfg!(ONLINE_JUDGE));
                let number: i32 = std::fs::read_to_string("{path}").unwrap().trim().parse().unwrap();
                std::fs::write("{stale}.out", (2 * number).to_string()).unwrap();
            }}"#
        );
        assert_doubles(&home.prepare("-두 배.rs", text).unwrap());
    }
    assert_eq!((home.read("stale.txt").as_str(), home.file_count()), ("1", 2));
}

/// Runs itself again with nothing on the `PATH`.
#[test]
fn a_missing_compiler_is_named() {
    if std::env::var_os("PATH").is_some_and(|path| path != "nowhere") {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.env("PATH", "nowhere").env_remove("JAVA_HOME");
        let output = again.arg("a_missing_compiler_is_named").output();
        let report = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(report.contains("ok. 1 passed"), "{report}");
        return;
    }
    let home = Home::new();
    for (file, tool) in [
        ("a.py", "python3"),
        ("a.cpp", "g++"),
        ("a.c", "gcc"),
        ("a.java", "javac"),
        ("a.rs", "rustc"),
    ] {
        assert_unable(Submission::Source(home.write(file, "")), false, &format!("find {tool}."));
    }
}
