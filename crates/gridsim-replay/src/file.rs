//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// Writes a draft beside `path`, and puts it in place only once it is complete.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe cannot be swapped for a finished draft.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&mut File::create(path)?);
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |it| File::create_new(it))?;
    write(draft.as_file_mut())?;
    old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_data()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}
