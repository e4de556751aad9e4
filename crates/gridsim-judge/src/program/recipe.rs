//! How to start a prepared program, and how to put its messages in the user's terms.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::files::Files;
use super::{Limits, MIB, regex};

/// What a JVM holds beside its heap: its own code and data, and a full stack.
const JVM_OVERHEAD: u64 = 256 * MIB;

#[derive(Debug)]
pub(super) struct Recipe {
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    pub(super) launch: Launch,
    pub(super) limits: Limits,
    pub(super) files: Files,
    /// Names of ours that show in messages, each with what the user calls it.
    pub(super) aliases: Vec<(String, String)>,
}

/// What each run needs besides the command line.
#[derive(Debug)]
pub(super) enum Launch {
    Plain,
    /// The memory limit becomes the size of the heap.
    Jvm,
    /// The script is put in the working folder, so that paths from `__file__` stay inside.
    Script {
        file_name: String,
        text: String,
        shown: String,
    },
    /// Files that a shell script names are linked in: each by its relative and absolute path.
    Linked(Vec<(PathBuf, PathBuf)>),
}

impl Recipe {
    pub(super) fn new(program: PathBuf, limits: Limits) -> Self {
        Self {
            program,
            arguments: Vec::new(),
            environment: vec![("RUST_BACKTRACE", "0".into())],
            launch: Launch::Plain,
            limits,
            files: Files::default(),
            aliases: Vec::new(),
        }
    }

    pub(super) fn command(&self, folder: &Path, limits: &Limits) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(folder).env("PWD", folder).envs(self.environment.iter().cloned());
        if let Launch::Jvm = self.launch {
            // A JVM does not start with a heap that is tiny, or beyond its address space.
            command.arg(format!("-Xmx{}m", (limits.memory / MIB).clamp(4, 1 << 16)));
        }
        command.args(&self.arguments);
        if let Launch::Script { file_name, .. } = &self.launch {
            command.arg(folder.join(file_name));
        }
        command
    }

    /// The resident memory that goes with a memory limit.
    pub(super) fn resident(&self, limit: u64) -> u64 {
        if let Launch::Jvm = self.launch { limit.saturating_add(JVM_OVERHEAD) } else { limit }
    }

    /// Rids the standard error of a run in `folder` of all that differs from one run to the next.
    pub(super) fn tidy(&self, stderr: &str, folder: &Path) -> String {
        static VARYING: LazyLock<Regex> =
            LazyLock::new(|| regex(r"==\d+==|(thread '[^']*') \(\d+\)|(?s:Shadow bytes around.*)"));
        static ADDRESS: LazyLock<Regex> = LazyLock::new(|| regex(r"0x[0-9a-f]{8,}"));
        if stderr.is_empty() {
            return String::new();
        }
        let mut text = stderr.to_owned();
        if let Launch::Script { file_name, shown, .. } = &self.launch {
            text = text.replace(&*folder.join(file_name).to_string_lossy(), shown);
        }
        text = text.replace(&*folder.to_string_lossy(), ".");
        for (ours, theirs) in &self.aliases {
            text = text.replace(ours, theirs);
        }
        ADDRESS.replace_all(&VARYING.replace_all(&text, "$1"), "0x...").into_owned()
    }
}
