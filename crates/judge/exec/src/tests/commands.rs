//! Commands, written as if typed in the user's folder.

use std::ffi::OsString;
use std::process::Command;
use std::sync::Arc;

use gridsim_runner::{Ending, Error};
use tempfile::TempDir;

use super::helpers::*;
use crate::process::Program;
use crate::toolchain::BuildFolder;
use crate::{Interrupt, command};

fn typed_in(home: &Home, words: &[&str]) -> Result<Arc<Program>, Error> {
    let folder = TempDir::new().unwrap();
    let interrupt = Interrupt::new();
    let words: Vec<OsString> = words.iter().map(OsString::from).collect();
    let build_folder = BuildFolder { path: folder.path(), interrupt: &interrupt };
    let launch = command::launch_from(home.0.path(), &words, None, &build_folder)?;
    Ok(Arc::new(Program { launch, interrupt, folder }))
}

fn compile_in(home: &Home, compiler: &str, file: &str) {
    assert!(Command::new(compiler).arg(file).current_dir(&home.0).status().unwrap().success());
}

#[test]
fn a_relative_executable_finds_the_game_in_input_txt() {
    let home = Home::new();
    home.write("input.txt", "1");
    home.write(
        "a.rs",
        r#"fn main() {
            let path = std::env::args().nth(1).unwrap_or("input.txt".into());
            let n: i32 = std::fs::read_to_string(path).unwrap().trim().parse().unwrap();
            std::fs::write("output.txt", (2 * n).to_string()).unwrap();
        }"#,
    );
    compile_in(&home, "rustc", "a.rs");
    assert_doubles(&typed_in(&home, &["./a"]).unwrap());
    assert_doubles(&typed_in(&home, &["./a", "./input.txt"]).unwrap());
    if cfg!(unix) {
        home.write("go.sh", "./a\n");
        assert_doubles(&typed_in(&home, &["sh", "go.sh"]).unwrap());
        assert_doubles(&typed_in(&home, &["sh", "-c", "./a input.txt"]).unwrap());
    }
    assert_eq!(home.read("input.txt"), "1");
    assert!(!home.0.path().join("output.txt").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_source_among_the_arguments_is_scanned() {
    let home = Home::new();
    home.write("in.txt", "1");
    home.write("my.py", "print(2 * int(open('res/in.txt').read()))");
    assert_doubles(&typed_in(&home, &["python3", "my.py"]).unwrap());
    home.write("my.py", "print(2 * int(input()))");
    assert_doubles(&typed_in(&home, &["python3", "-m", "my"]).unwrap());
    home.write("re.py", "print(2 * int(open('input', encoding='latin-1').read()))");
    assert_doubles(&typed_in(&home, &["python3", "re.py"]).unwrap());
    home.write("my.py", "open('../out.txt', 'w')");
    let refusal = typed_in(&home, &["python3", "my.py"]).unwrap_err().to_string();
    assert!(refusal.starts_with("Line 1 of my.py would write"), "{refusal}");
    assert_eq!(home.file_count(), 3);
}

#[test]
#[ignore = "needs Python"]
fn the_memory_of_a_child_counts() {
    let home = Home::new();
    home.write("hog.py", "import time\na = b'x' * (200 << 20)\ntime.sleep(600)");
    let program = typed_in(&home, &["sh", "-c", "python3 hog.py; true"]).unwrap();
    assert_eq!(run(&program, "").ending, Ending::MemoryLimit);
}

#[test]
#[ignore = "needs Java"]
fn class_paths_start_from_the_users_folder() {
    let home = Home::new();
    home.write(
        "Main.java",
        "class Main { public static void main(String[] args) {
            System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
    );
    compile_in(&home, "javac", "Main.java");
    assert_doubles(&typed_in(&home, &["java", "-cp", ".", "Main"]).unwrap());
    assert_doubles(&typed_in(&home, &["java", "Main"]).unwrap());
}

#[test]
#[ignore = "needs Python"]
fn a_source_among_the_arguments_is_refused_if_its_paths_cannot_be_read() {
    let home = Home::new();
    let reading =
        |path| cp949(&format!("# coding: cp949\nprint(2 * int(open('{path}').read())) # 두 배"));
    home.write("my.py", reading("in.txt"));
    assert_doubles(&typed_in(&home, &["python3", "my.py"]).unwrap());
    home.write("my.py", reading("미로.txt"));
    let refusal = typed_in(&home, &["python3", "my.py"]).unwrap_err().to_string();
    assert!(refusal.starts_with("Line 2 of my.py has letters that are not UTF-8"), "{refusal}");
}
