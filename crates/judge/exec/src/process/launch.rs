//! How to start a prepared program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridsim_puzzle::Text;

use super::files::Files;
use super::{MIB, platform};
use crate::inquiry::Limits;
use crate::source::{Language, Messages};

/// What a JVM holds beside its heap: its own code and data, and a full stack.
const JVM_OVERHEAD: u64 = 256 * MIB;

#[derive(Debug)]
pub(super) struct Recipe {
    /// `None` for a command.
    pub(super) language: Option<Language>,
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// In place of those, to start a warm host.
    pub(super) host_arguments: Option<Vec<OsString>>,
    pub(super) environment: Vec<(&'static str, OsString)>,
    pub(super) limits: Limits,
    pub(super) files: Files,
    /// Whether the files that it opens are turned to the temporary folder as it runs.
    pub(super) redirects_files: bool,
    pub(super) messages: Messages,
    /// The compiler's warnings about likely bugs.
    pub(super) warnings: Vec<String>,
    /// What it took to build it that a contest does not allow.
    pub(super) caveats: Vec<Text>,
}

impl Recipe {
    pub(super) fn new(language: Option<Language>, program: PathBuf) -> Self {
        Self {
            language,
            program,
            arguments: Vec::new(),
            host_arguments: None,
            environment: vec![("RUST_BACKTRACE", "0".into())],
            limits: Language::limits(language),
            files: Files::default(),
            redirects_files: false,
            messages: Messages::default(),
            warnings: Vec::new(),
            caveats: Vec::new(),
        }
    }

    /// For the worker that has this `folder`. With no `stack`, it gets the system's usual one.
    pub(super) fn command(
        &self,
        arguments: &[OsString],
        folder: &Path,
        limits: &Limits,
        stack: Option<u64>,
    ) -> Command {
        let mut command = match stack {
            Some(bytes) => platform::with_stack(&self.program, bytes),
            None => Command::new(&self.program),
        };
        let working = folder.join("run");
        command.current_dir(&working).env("PWD", working).env("GRIDSIM_FOLDER", folder);
        command.envs(self.environment.iter().cloned());
        if self.language == Some(Language::Java) {
            // A JVM does not start with a heap that is tiny, or beyond its address space.
            command.arg(format!("-Xmx{}m", (limits.memory / MIB).clamp(4, 1 << 16)));
        }
        command.args(arguments);
        command
    }

    /// The resident memory that goes with a memory limit, which for Java is the heap's.
    pub(super) fn resident(&self, limit: u64) -> u64 {
        let overhead = if self.language == Some(Language::Java) { JVM_OVERHEAD } else { 0 };
        limit.saturating_add(overhead)
    }
}
