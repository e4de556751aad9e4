//! Makes a submission into a program: builds a source, or finds a command.

use std::fs;
use std::path::Path;

use gridsim_runner::{BuildError, Error};
use tempfile::TempDir;

use crate::editing::SourceFile;
use crate::options::{Options, Submission};
use crate::process::{Launch, Program, temporary_folder};
use crate::toolchain::{BuildFolder, Request, Toolchain, Variant};
use crate::words::{self, folder_failed};
use crate::{command, files, lang};

/// `None` for a command, or a file of no known language.
pub(crate) fn toolchain_of(submission: &Submission) -> Option<&'static Toolchain> {
    match submission {
        Submission::Source(path) => lang::toolchain_of(path),
        Submission::Command(_) => None,
    }
}

pub(crate) fn prepare(submission: &Submission, options: &Options) -> Result<Program, BuildError> {
    let variant = if options.sanitize { Variant::Sanitized } else { Variant::Plain };
    prepare_as(variant, submission, options)
}

pub(crate) fn prepare_as(
    variant: Variant,
    submission: &Submission,
    options: &Options,
) -> Result<Program, BuildError> {
    let is_python =
        toolchain_of(submission).is_some_and(|it| std::ptr::eq(it.language, &lang::PYTHON));
    if options.python.is_some() && !is_python {
        return Err(Error::Unable(words::NOT_PYTHON).into());
    }
    let temporary =
        TempDir::with_prefix_in("gridsim-", temporary_folder()).map_err(folder_failed)?;
    let folder = BuildFolder { path: temporary.path(), interrupt: &options.interrupt };
    let input_file = options.input_file.as_deref();
    let inside = input_file.filter(|path| !files::leads_outside(&path.to_string_lossy()));
    let mut launch = match submission {
        Submission::Source(path) => build(path, variant, options, &folder)?,
        Submission::Command(_) if variant == Variant::Sanitized => {
            return Err(Error::Unable(words::CANNOT_SANITIZE).into());
        }
        Submission::Command(words) => command::launch(words, inside, &folder)?,
    };
    match input_file {
        Some(path) if inside.is_some() => launch.files.serve(path),
        Some(path) if !launch.stays_in_its_folder => {
            return Err(Error::Unable(words::input_file_outside(path)).into());
        }
        _ => {}
    }
    Ok(Program { launch, interrupt: options.interrupt.clone(), folder: temporary })
}

fn build(
    path: &Path,
    variant: Variant,
    options: &Options,
    folder: &BuildFolder,
) -> Result<Launch, BuildError> {
    fs::metadata(path).map_err(|error| Error::Unable(words::unreadable(path, &error)))?;
    let toolchain = lang::toolchain_of(path)
        .ok_or_else(|| Error::Unable(words::unknown_language(path, &lang::usual_extensions())))?;
    let file = &SourceFile::read(path, toolchain.language)?;
    if variant == Variant::Sanitized && !toolchain.can_sanitize {
        return Err(Error::Unable(words::CANNOT_SANITIZE).into());
    }
    file.refuse_utf16()?;

    let built =
        (toolchain.build)(&Request { folder, file, variant, python: options.python.as_deref() });
    // The way in which the file was saved must not pass for an error in it.
    if matches!(built, Err(BuildError::Compile { .. })) {
        file.require_utf8_code()?;
    }
    let mut launch = built?;
    launch.files.add(file, true)?;
    Ok(launch)
}
