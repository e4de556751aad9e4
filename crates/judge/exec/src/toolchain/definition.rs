//! All that the rest of the crate asks of a language.

use std::ffi::OsStr;

use gridsim_runner::BuildError;

use super::build_folder::BuildFolder;
use crate::editing::SourceFile;
use crate::process::Launch;
use crate::source::Language;

/// How the sources of one language are built.
pub(crate) struct Toolchain {
    pub(crate) language: &'static Language,
    /// In lower case, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    pub(crate) build: fn(&Request) -> Result<Launch, BuildError>,
    /// Whether it builds [`Variant::Sanitized`].
    pub(crate) can_sanitize: bool,
    /// When to build [`Variant::Probed`], if it has a probe.
    pub(crate) probe: Option<ProbeStart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProbeStart {
    /// If there is a core to spare, as the build takes longer than all the games.
    AtOnce,
    WhenNeeded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Plain,
    /// With the checks of addresses and of undefined behaviour.
    Sanitized,
    /// With a probe that logs its variables.
    Probed,
}

/// One build to be made.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) folder: &'a BuildFolder<'a>,
    pub(crate) file: &'a SourceFile,
    pub(crate) variant: Variant,
    /// The interpreter that the user chose.
    pub(crate) python: Option<&'a OsStr>,
}
