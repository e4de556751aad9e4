//! Runs a program on one input after another, each time in a folder laid out afresh.

use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::recipe::Launch;
use super::supervise::Watch;
use super::{Ending, Error, Limits, Prepared, Run, platform};

/// What Python, C++, Java, Rust and the address sanitizer say when memory is refused.
const OUT_OF_MEMORY: [&str; 7] = [
    "\nMemoryError",
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "memory allocation of ",
    "AddressSanitizer: allocation-size-too-big",
    "AddressSanitizer: out of memory",
    "AddressSanitizer: out-of-memory",
];

/// Runs a [`Program`](super::Program) in a folder of its own, which goes when it is dropped.
#[derive(Debug)]
pub(crate) struct Worker {
    folder: TempDir,
    program: Arc<Prepared>,
    born: SystemTime,
}

impl Worker {
    pub(super) fn new(program: Arc<Prepared>) -> Result<Self, Error> {
        let folder = TempDir::with_prefix_in("worker-", &program.folder).map_err(Error::folder)?;
        Ok(Self { folder, program, born: SystemTime::now() })
    }

    /// Runs the program with `input` on its standard input and in the files it opens.
    ///
    /// It is an error if the program ignores all of those and has a line that reads elsewhere.
    pub(crate) fn run(&mut self, input: &[u8], limits: &Limits) -> Result<Run, Error> {
        let recipe = &self.program.recipe;
        let working = self.folder.path().join("run");
        let (game, provided) = self.lay_out(&working, input).map_err(Error::folder)?;
        let mut command = recipe.command(&working, limits);
        command.stdin(game.try_clone().map_err(Error::folder)?);
        let watch = Watch {
            limits: Limits { memory: recipe.resident(limits.memory), ..*limits },
            folder: self.folder.path(),
            provided,
            interrupt: &self.program.interrupt,
        };
        let mut run = watch.run(command)?;

        if let Some(suspect) = &recipe.files.suspect
            && !input.is_empty()
            && !was_read(&game)
        {
            return Err(Error::Unable(suspect.clone()));
        }
        if matches!(run.ending, Ending::Crashed(_))
            && OUT_OF_MEMORY.iter().any(|sign| run.stderr.contains(sign))
        {
            run.ending = Ending::MemoryLimit;
        }
        if run.ending == Ending::Finished && run.stdout.trim_ascii().is_empty() {
            let paths = recipe.files.outputs.iter().map(|path| working.join(path));
            let mut texts = paths.filter(|path| path.is_file()).flat_map(fs::read);
            // A path may have been taken for an input as well, and still hold the game.
            let answer = texts.find(|text| !text.is_empty() && text != input);
            run.stdout = answer.unwrap_or(run.stdout);
        }
        run.stderr = recipe.tidy(&run.stderr, &working);
        Ok(run)
    }

    /// Empties the folder and fills it for one run. Returns the game and the bytes put there.
    ///
    /// Standard input is a file, not a pipe: it never blocks us, and shows whether it was read.
    fn lay_out(&self, working: &Path, input: &[u8]) -> io::Result<(File, u64)> {
        for entry in fs::read_dir(&self.folder)? {
            let entry = entry?;
            let remove =
                if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
            remove(entry.path())?;
        }
        fs::create_dir(working)?;

        let recipe = &self.program.recipe;
        let game = self.folder.path().join("game");
        let mut file = File::create_new(&game)?;
        file.write_all(input)?;
        if recipe.files.suspect.is_some() {
            file.set_times(FileTimes::new().set_accessed(long_ago()))?;
        }
        let mut provided = input.len() * (1 + recipe.files.inputs.len());

        match &recipe.launch {
            Launch::Script { file_name, text, .. } => {
                fs::write(working.join(file_name), text)?;
                provided += text.len();
            }
            Launch::Linked(links) => {
                for (path, original) in links {
                    platform::link(original, &with_parents(working, path)?)?;
                }
            }
            Launch::Plain | Launch::Jvm => {}
        }
        // These paths are guesses, and may clash or be no valid name. If the program needs one
        // that could not be made, its own error says so.
        for path in &recipe.files.outputs {
            let _ = with_parents(working, path);
        }
        for path in &recipe.files.inputs {
            let Ok(served) = with_parents(working, path) else { continue };
            // Writing to a link would wipe standard input.
            if recipe.files.outputs.contains(path) || fs::hard_link(&game, &served).is_err() {
                let _ = File::create_new(served).and_then(|mut copy| copy.write_all(input));
            }
        }
        Ok((File::open(game)?, provided as u64))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        platform::kill_strays(self.folder.path(), self.born);
    }
}

/// Makes the folders that lead to `path` in `working`, and returns the whole path.
fn with_parents(working: &Path, path: &Path) -> io::Result<PathBuf> {
    if let Some(parent) = path.parent().filter(|parent| !parent.as_os_str().is_empty()) {
        fs::create_dir_all(working.join(parent))?;
    }
    Ok(working.join(path))
}

fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// Reading standard input moves the position we share; reading a link moves the access time.
fn was_read(mut game: &File) -> bool {
    game.stream_position().is_ok_and(|position| position > 0)
        || game.metadata().and_then(|file| file.accessed()).is_ok_and(|time| time > long_ago())
}
