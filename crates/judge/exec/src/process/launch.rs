//! How to start a prepared program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use gridsim_runner::{Limits, Text};

use super::platform;
use crate::files::Files;
use crate::source::Messages;

/// For a virtual machine, whose memory limit is that of its heap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heap {
    /// The argument that limits it to so many bytes.
    pub(crate) flag: fn(u64) -> String,
    /// The bytes that the machine holds beside it.
    pub(crate) overhead: u64,
}

/// A build that a contest may make in place of ours. It takes time, so only an accepted program gets it.
#[derive(Debug)]
pub(crate) struct StricterBuild {
    pub(crate) compiler: PathBuf,
    /// What it builds goes in the folder `stricter`.
    pub(crate) arguments: Vec<OsString>,
    /// What to say if it finds an error in the source.
    pub(crate) caveat: Text,
}

#[derive(Debug)]
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    /// In place of those, to start a warm host.
    pub(crate) host_arguments: Option<Vec<OsString>>,
    pub(crate) environment: Vec<(&'static str, OsString)>,
    pub(crate) limits: Limits,
    pub(crate) heap: Option<Heap>,
    /// The stack that an exam gives it, if that is worth a trial.
    pub(crate) exam_stack: Option<u64>,
    pub(crate) files: Files,
    /// Whether it was built from a source, and so has its files turned to its folder. A command may be a
    /// build tool, and writes where it likes.
    pub(crate) stays_in_its_folder: bool,
    pub(crate) messages: Messages,
    /// What its probe's log of steps must begin with, unless the probe writes that itself.
    pub(crate) outline: String,
    /// The compiler's warnings about likely bugs.
    pub(crate) warnings: Vec<String>,
    /// What it took to build it that a contest does not allow.
    pub(crate) caveats: Vec<Text>,
    /// The strictest first.
    pub(crate) stricter_builds: Vec<StricterBuild>,
}

impl Launch {
    pub(crate) fn new(program: PathBuf, limits: Limits) -> Self {
        Self {
            program,
            arguments: Vec::new(),
            host_arguments: None,
            environment: vec![("RUST_BACKTRACE", "0".into())],
            limits,
            heap: None,
            exam_stack: None,
            files: Files::default(),
            stays_in_its_folder: false,
            messages: Messages::default(),
            outline: String::new(),
            warnings: Vec::new(),
            caveats: Vec::new(),
            stricter_builds: Vec::new(),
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
        command.args(self.heap.map(|heap| (heap.flag)(limits.memory)));
        command.args(arguments);
        command
    }

    /// The resident memory that goes with a memory limit.
    pub(super) fn resident(&self, limit: u64) -> u64 {
        limit.saturating_add(self.heap.map_or(0, |heap| heap.overhead))
    }
}
