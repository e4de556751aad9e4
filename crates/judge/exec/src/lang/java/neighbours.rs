//! The user's other sources, which a program may need.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridsim_runner::Error;
use itertools::Itertools;

use super::class_names::ClassNames;
use super::copy;
use super::language::JAVA;
use crate::editing::SourceFile;
use crate::pattern::regex;
use crate::toolchain::BuildFolder;

/// The sources beside `file` that it names, and that those name.
pub(super) fn named_by(file: &SourceFile) -> Vec<SourceFile> {
    let entries = fs::read_dir(file.folder()).into_iter().flatten().flatten().map(|it| it.path());
    let is_java =
        |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("java"));
    let mut unnamed =
        entries.filter(|path| is_java(path) && *path != file.absolute_path).collect_vec();
    let mut texts = vec![file.source.text().into_owned()];
    let mut named = Vec::new();
    while let Some(text) = texts.pop() {
        let is_named = |path: &mut PathBuf| {
            path.file_stem().is_some_and(|it| text.contains(&*it.to_string_lossy()))
        };
        for neighbour in
            unnamed.extract_if(.., is_named).flat_map(|it| SourceFile::read(&it, &JAVA))
        {
            texts.push(neighbour.source.text().into_owned());
            named.push(neighbour);
        }
    }
    named
}

/// Copies each of the `neighbours` into its package's folder. Returns a source path with them, and
/// with the root of the package of `file` for the rest, if it may need either.
pub(super) fn source_path(
    folder: &BuildFolder,
    file: &SourceFile,
    names: &ClassNames,
    neighbours: &[SourceFile],
) -> Result<Option<OsString>, Error> {
    let copies = Path::new("neighbours");
    for neighbour in neighbours {
        let package = copies.join(ClassNames::of(neighbour).package_folder);
        folder.write(
            package.join(neighbour.source.file_name()),
            copy::plain(&neighbour.source.bytes),
        )?;
    }
    let depth = names.package_folder.components().count();
    let root = file.folder().ancestors().nth(depth).unwrap_or(file.folder());
    let imports_its_own = regex(r"\bimport\s+(?:static\s+)?(\w+)")
        .captures_iter(&file.source.text())
        .any(|it| root.join(&it[1]).is_dir());
    Ok(env::join_paths([copies, root]).ok().filter(|_| !neighbours.is_empty() || imports_its_own))
}
