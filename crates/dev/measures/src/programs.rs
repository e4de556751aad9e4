//! The wrong programs of all problems, and how a source is built to be measured.

use std::fs;
use std::path::PathBuf;

use gridsim_exec::{Options, ProcessRunner, Submission};
use gridsim_judge::Problem;
use gridsim_runner::BuildError;
use gridsim_testkit::programs::{Wrong, read_list};

use crate::stop::INTERRUPT;

pub(crate) const PROBLEMS: [&Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

pub(crate) const LANGUAGES: [&str; 3] = ["Python", "C and C++", "Java"];

/// Those of a list such as `classes`.
pub(crate) fn wrong_programs(list: &str) -> impl Iterator<Item = (&'static Problem, Wrong)> {
    PROBLEMS.into_iter().flat_map(move |problem| {
        read_list(problem.name, list).into_iter().map(move |wrong| (problem, wrong))
    })
}

/// One of [`LANGUAGES`].
pub(crate) fn language_of(file_name: &str) -> &'static str {
    match file_name.rsplit('.').next() {
        Some("py") => "Python",
        Some("java") => "Java",
        _ => "C and C++",
    }
}

/// A source in a folder of its own, which goes when this is dropped.
pub(crate) struct SourceFile {
    pub(crate) path: PathBuf,
    _folder: tempfile::TempDir,
}

impl SourceFile {
    pub(crate) fn new(name: &str, text: &str) -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join(name);
        fs::write(&path, text)?;
        Ok(Self { path, _folder: folder })
    }

    pub(crate) fn build(&self, options: Options) -> Result<ProcessRunner, BuildError> {
        let options = Options { interrupt: INTERRUPT.clone(), ..options };
        ProcessRunner::build(&Submission::Source(self.path.clone()), &options)
    }
}
