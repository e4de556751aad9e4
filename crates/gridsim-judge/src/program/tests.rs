//! Real programs in real processes. Most are to double the number they are given.

mod commands;
mod cpp;
mod endings;
mod java;
mod python;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{Ending, Error, Interrupt, Limits, MIB, PrepareError, Program, Run, Submission};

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

    fn prepare(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Program, PrepareError> {
        Program::prepare(&Submission::Source(self.write(name, bytes)), false, &Interrupt::new())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

fn build(name: &str, bytes: impl AsRef<[u8]>) -> Program {
    Home::new().prepare(name, bytes).unwrap()
}

/// Limits that a busy machine does not reach by chance.
fn roomy() -> Limits {
    Limits { time: std::time::Duration::from_secs(60), memory: 128 * MIB, output: MIB }
}

fn try_run(program: &Program, input: &str) -> Result<Run, Error> {
    program.worker()?.run(input.as_bytes(), &roomy())
}

fn run(program: &Program, input: &str) -> Run {
    try_run(program, input).unwrap()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[track_caller]
fn assert_doubles(program: &Program) {
    let mut worker = program.worker().unwrap();
    for (input, answer) in [("21\n", "42"), ("4\n", "8")] {
        let run = worker.run(input.as_bytes(), &roomy()).unwrap();
        assert_eq!(run.ending, Ending::Finished, "{}", run.stderr);
        assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), answer);
    }
}

#[track_caller]
fn assert_blames_line(program: &Program, line: usize) {
    let message = try_run(program, "21\n").unwrap_err().to_string();
    assert!(message.contains(&format!("Line {line} of")), "{message}");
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
    let result = Program::prepare(&submission, sanitize, &Interrupt::new());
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
fn programs_can_be_shared_and_workers_sent() {
    let program = build(
        "-두 배.rs",
        r#"fn main() {
            assert!(cfg!(ONLINE_JUDGE));
            let text = std::fs::read_to_string("res/미로.txt").unwrap();
            println!("{}", 2 * text.trim().parse::<i32>().unwrap());
        }"#,
    );
    assert!(program.notes()[0].to_string().starts_with("Line 3 of"));
    let mut worker = program.worker().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| assert_doubles(&program));
        scope.spawn(move || assert_eq!(worker.run(b"5", &roomy()).unwrap().stdout, b"10\n"));
    });
}

#[test]
fn rust_errors_name_the_users_file() {
    assert_compile_error("내 것.rs", "\u{feff}fn main() {\n  nothing();\n}", "내 것.rs:2");
}

#[test]
fn a_path_that_leads_outside_is_named_only_if_it_is_read() {
    let home = Home::new();
    let stale = home.write_quoted("stale.txt", "1");
    let text = format!(
        r#"fn main() {{
            let text = if cfg!(ONLINE_JUDGE) {{ std::io::read_to_string(std::io::stdin()) }}
            else {{ std::fs::read_to_string("{stale}") }};
            println!("{{}}", 2 * text.unwrap().trim().parse::<i32>().unwrap());
        }}"#
    );
    assert_doubles(&home.prepare("a.rs", &text).unwrap());
    assert_blames_line(&home.prepare("a.rs", text.replace("if cfg", "if !cfg")).unwrap(), 3);
}

/// Runs itself again with nothing on the `PATH`.
#[test]
fn a_missing_compiler_is_named() {
    if std::env::var_os("PATH").is_some_and(|path| path != "nowhere") {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let output = again.arg("a_missing_compiler_is_named").env("PATH", "nowhere").output();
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
