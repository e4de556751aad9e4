//! The `gridsim` binary, as a user or a script meets it.

#[cfg(unix)]
mod escapes;
mod games;
mod help;
mod judge;
#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(unix)]
mod overwriting;
mod own_game;
mod pasted;
mod readme;
mod releases;
mod replay;
mod slow_pipe;
#[cfg(target_os = "linux")]
mod terminal;

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;

const BINARY: &str = env!("CARGO_BIN_EXE_gridsim");
const PROBLEMS: [&str; 3] = ["hide-and-seek", "rudolph-rebellion", "new-game-2"];
/// Rudolph hits the one santa, which scores C = 2, and 1 for staying on the board.
const RUDOLPH_GAME: &str = "5 1 1 2 1\n1 1\n1 1 2\n";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Runs in the repository's root, in an English locale.
fn gridsim(arguments: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(root()).args(arguments.split_whitespace());
    command.env("LANGUAGE", "en").env("LC_ALL", "C").env_remove("CLICOLOR_FORCE");
    command
}

fn stdout(run: &Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn stderr(run: &Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn assert_refuses(command: &mut Command, reason: &str) {
    let message = stderr(&command.assert().code(2).stdout(""));
    assert!(message.contains(reason), "{message}");
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}
