//! Jobs that cannot be done.

use gridsim_runner::BuildError;

use super::helpers::*;
use crate::prepare::prepare;
use crate::{Options, Submission};

#[track_caller]
fn assert_unable(submission: Submission, sanitize: bool, reason: &str) {
    let result = prepare(&submission, &Options { sanitize, ..Options::default() });
    let Err(BuildError::Other(error)) = result else { panic!("{result:?}") };
    assert!(error.to_string().contains(reason), "{error}");
}

#[test]
fn jobs_that_cannot_be_done_say_why() {
    let home = Home::new();
    assert_unable(Submission::Source("absent.py".into()), false, "no file absent.py");
    assert_unable(Submission::Source(home.write("a.kt", "")), false, "language of");
    assert_unable(Submission::Source(home.write("a.kt", "")), false, ".py, .cpp, .c, .java or .rs");
    assert_unable(Submission::Source(home.write("a.py", "")), true, "--sanitize");
    assert_unable(Submission::Command(vec!["rustc".into()]), true, "--sanitize");
    assert_unable(Submission::Command(vec![]), false, "No command");
    assert_unable(Submission::Command(vec!["./absent".into()]), false, "command ./absent");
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
