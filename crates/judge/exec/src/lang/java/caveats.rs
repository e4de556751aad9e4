//! What Java here allows, and a contest's may not.

use std::ffi::OsString;
use std::path::Path;

use gridsim_runner::Text;

use super::class_names::ClassNames;
use crate::process::StricterBuild;
use crate::words;

/// Those that contests commonly have.
const VERSIONS: [&str; 2] = ["8", "11"];

pub(super) fn of_names(names: &ClassNames) -> Vec<Text> {
    let mut caveats = Vec::new();
    let class = names.main_class.rsplit('.').next().unwrap_or_default();
    if class != names.main_class {
        caveats.push(words::JAVA_PACKAGE);
    }
    if !["Main", "Solution"].contains(&class) {
        caveats.push(words::java_class(class));
    }
    if names.has_short_main {
        caveats.push(words::SHORT_MAIN);
    }
    caveats
}

/// The build that `javac` made with these `arguments`, for each of the older versions.
pub(super) fn older_versions(javac: &Path, arguments: &[OsString]) -> Vec<StricterBuild> {
    let build = |version: &str| {
        let own = ["--release", version, "-cp", "stricter", "-d", "stricter"].map(OsString::from);
        StricterBuild {
            compiler: javac.to_owned(),
            arguments: [&own, arguments].concat(),
            caveat: words::newer_java(version),
        }
    };
    VERSIONS.map(build).into()
}
