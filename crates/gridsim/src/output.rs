//! Results, notes, progress, and files that are written whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use gridsim_puzzle::Text;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::stop::Stop;
use crate::words;

pub(crate) fn print(result: impl Display) -> Result<(), Stop> {
    write_to(None, |out| write!(out, "{result}"))
}

/// For a result that the exit code also tells, which a closed pipe must not turn into a success.
pub(crate) fn print_verdict(result: impl Display) -> Result<(), Stop> {
    print(result).or_else(|stop| if let Stop::ClosedPipe = stop { Ok(()) } else { Err(stop) })
}

/// If standard error is gone, the exit code is all that is left to say.
pub(crate) fn tell(label: &Text, message: &str) {
    _ = writeln!(io::stderr(), "{}: {message}", words::say(label));
}

/// It shows on a terminal only.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")
        .map(|it| it.progress_chars("=> "));
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

pub(crate) fn refuse_overwriting(input: Option<&Path>, output: Option<&Path>) -> Result<(), Stop> {
    let real = |path: Option<&Path>| path?.canonicalize().ok().filter(|path| path.is_file());
    match output {
        Some(path) if real(input).is_some() && real(input) == real(output) => {
            Err(words::would_overwrite(path).into())
        }
        _ => Ok(()),
    }
}

/// To a file or to standard output. Styles are kept only for a terminal that wants them.
pub(crate) fn write_to(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Stop> {
    let buffered = |out: &mut dyn Write| {
        let mut out = io::BufWriter::new(out);
        write(&mut out).and_then(|()| out.flush())
    };
    let written = match path.filter(|&path| path != "-") {
        Some(path) => replace(path, |file| buffered(&mut anstream::StripStream::new(file))),
        None => buffered(&mut anstream::stdout().lock()),
    };
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Stop::ClosedPipe,
        _ => words::cannot_write(path, &error).into(),
    })
}

fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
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
