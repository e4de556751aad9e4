//! A submission that is ready to run.

use tempfile::TempDir;

use super::compile::{Variant, Workshop};
use super::recipe::Recipe;
use super::{Interrupt, Options, Submission, command, files, folder_failed, platform, words};
use crate::Error;

/// Its folder goes when it is dropped.
#[derive(Debug)]
pub(super) struct Program {
    pub(super) recipe: Recipe,
    pub(super) interrupt: Interrupt,
    pub(super) folder: TempDir,
}

/// Why a submission did not become a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PrepareError {
    /// The source is at fault: this is what the compiler said of it.
    Compile(String),
    Other(Error),
}

impl From<Error> for PrepareError {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl Program {
    /// Compiles a source or finds a command.
    pub(super) fn prepare(
        submission: &Submission,
        options: &Options,
    ) -> Result<Self, PrepareError> {
        let variant = if options.sanitize { Variant::Sanitized } else { Variant::Plain };
        Self::prepare_as(variant, submission, options)
    }

    pub(super) fn prepare_with_probe(
        submission: &Submission,
        options: &Options,
    ) -> Result<Self, PrepareError> {
        Self::prepare_as(Variant::Probed, submission, options)
    }

    fn prepare_as(
        variant: Variant,
        submission: &Submission,
        options: &Options,
    ) -> Result<Self, PrepareError> {
        let folder = TempDir::with_prefix_in("gridsim-", platform::temporary_folder())
            .map_err(folder_failed)?;
        let workshop = Workshop { folder: folder.path(), interrupt: &options.interrupt };
        let input_file = options.input_file.as_deref();
        let inside = input_file.filter(|path| !files::leads_outside(&path.to_string_lossy()));
        let mut recipe = match submission {
            Submission::Source(path) => workshop.build(path, variant)?,
            Submission::Command(_) if options.sanitize => {
                return Err(Error::Unable(words::CANNOT_SANITIZE).into());
            }
            Submission::Command(words) => command::recipe(words, inside, &workshop)?,
        };
        match input_file {
            Some(path) if inside.is_some() => recipe.files.serve(path),
            Some(path) if !recipe.redirects_files => {
                return Err(Error::Unable(words::input_file_outside(path)).into());
            }
            _ => {}
        }
        Ok(Self { recipe, interrupt: options.interrupt.clone(), folder })
    }
}
