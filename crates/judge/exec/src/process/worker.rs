//! Runs a program on one input after another, each time in a folder filled afresh.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridsim_runner::{Ending, Error, Limits, Run, Start};
use tempfile::TempDir;

use super::host::Host;
use super::output::{output_text, refuse_utf16, without_pause_prompts};
use super::platform::{self, EscapedProcesses};
use super::program::Program;
use super::supervisor::{Supervisor, files_under};
use super::trouble::{check_machine, refused_write};
use crate::limits::CONTEST_STACK;
use crate::source::written_answer;
use crate::words::{self, folder_failed};

/// A program that has broken its host this often gets no other.
const MOST_BREAKDOWNS: u32 = 3;

/// Has a folder of its own, with the file `game` and the working folder `run`.
pub(crate) struct Worker {
    host: Option<Host>,
    breakdowns: u32,
    /// Whether any run in a process of its own has read standard input.
    pub(crate) has_read_stdin: bool,
    escaped: EscapedProcesses,
    folder: TempDir,
    /// Last, as its folder holds ours.
    program: Arc<Program>,
}

impl Worker {
    pub(crate) fn new(program: &Arc<Program>) -> Result<Self, Error> {
        let folder = TempDir::with_prefix_in("worker-", &program.folder).map_err(folder_failed)?;
        fs::create_dir(folder.path().join("run")).map_err(folder_failed)?;
        let escaped = EscapedProcesses::of(folder.path());
        let program = Arc::clone(program);
        Ok(Self { program, host: None, breakdowns: 0, has_read_stdin: false, escaped, folder })
    }

    /// Starts a host, if the program can have one and has none.
    pub(crate) fn warm_up(&mut self, limits: &Limits) {
        let launch = &self.program.launch;
        if let Some(arguments) = &launch.host_arguments
            && self.host.is_none()
            && self.breakdowns < MOST_BREAKDOWNS
        {
            let command = launch.command(arguments, self.folder.path(), limits, None);
            self.host = Host::start(command, self.folder.path()).ok();
        }
    }

    /// Runs the program with `input` on its standard input and in the files that it opens.
    pub(crate) fn run(&mut self, input: &str, limits: &Limits, start: Start) -> Result<Run, Error> {
        if start == Start::Fresh {
            let run = self.run_alone(input, limits, Some(CONTEST_STACK))?;
            self.check_who_is_at_fault(&run)?;
            return Ok(run);
        }
        if let Some(run) = self.run_warm(input, limits)? {
            return Ok(Run { is_provisional: true, ..run });
        }
        // With the usual stack, endless recursion ends quickly. So may deep recursion.
        let run = self.run_alone(input, limits, None)?;
        Ok(Run { is_provisional: matches!(run.ending, Ending::Crashed(_)), ..run })
    }

    /// A run of a program that has a probe in it.
    pub(crate) fn run_probed(
        &mut self,
        order: &str,
        input: &str,
        limits: &Limits,
        start: Start,
    ) -> Result<Run, Error> {
        fs::write(self.folder.path().join("order"), order).map_err(folder_failed)?;
        let run = match start {
            Start::Quick => self.run(input, limits, start)?,
            Start::Fresh => self.run_alone(input, limits, Some(CONTEST_STACK))?,
        };
        let file = self.folder.path().join("log");
        let log = String::from_utf8_lossy(&fs::read(&file).unwrap_or_default()).into_owned();
        let _ = fs::remove_file(file);
        let has_steps = log.starts_with("call ") || log.starts_with("at ");
        Ok(Run {
            log: if has_steps { self.program.launch.outline.clone() + &log } else { log },
            ..run
        })
    }

    pub(crate) fn run_alone(
        &mut self,
        input: &str,
        limits: &Limits,
        stack: Option<u64>,
    ) -> Result<Run, Error> {
        let provided = self.fill_folder(input)?;
        let run = self.run_on("game", limits, stack, provided)?;
        self.interpreted(run, input)
    }

    /// As a contest runs it: with nothing to read but standard input, and only standard output heard.
    pub(crate) fn run_without_files(&mut self, input: &str, limits: &Limits) -> Result<Run, Error> {
        self.fill_folder(input)?;
        empty(&self.working()).map_err(folder_failed)?;
        let folder = self.folder.path();
        fs::rename(folder.join("game"), folder.join("stdin")).map_err(folder_failed)?;
        let mut run = self.run_on("stdin", limits, Some(CONTEST_STACK), input.len() as u64)?;
        fs::remove_file(self.folder.path().join("stdin")).map_err(folder_failed)?;
        self.program.launch.messages.interpret(&mut run, &self.working());
        Ok(Run { stdout: without_pause_prompts(run.stdout), ..run })
    }

    /// In a process of its own, which reads the file of this name.
    fn run_on(
        &mut self,
        name: &str,
        limits: &Limits,
        stack: Option<u64>,
        provided: u64,
    ) -> Result<Run, Error> {
        let launch = &self.program.launch;
        let mut command = launch.command(&launch.arguments, self.folder.path(), limits, stack);
        // A file, not a pipe: it never blocks us, and its position shows whether it was read.
        let mut game = File::open(self.folder.path().join(name)).map_err(folder_failed)?;
        command.stdin(game.try_clone().map_err(folder_failed)?);
        let run = self.supervisor(limits, provided).run(command, stack.is_some())?;
        self.has_read_stdin |= game.stream_position().is_ok_and(|position| position > 0);
        Ok(run)
    }

    /// A verdict rests on this run, so it is an error if it failed by no fault of the program.
    fn check_who_is_at_fault(&self, run: &Run) -> Result<(), Error> {
        check_machine(self.folder.path(), &run.stderr)?;
        let refusal =
            refused_write(&run.stderr).filter(|_| self.program.launch.stays_in_its_folder);
        match (&run.ending, refusal) {
            (Ending::Crashed(how), _) if *how == words::KILLED => Err(Error::Unable(words::KILLED)),
            (Ending::Crashed(_), Some(line)) => Err(Error::Unable(words::write_refused(line))),
            _ => Ok(()),
        }
    }

    fn run_warm(&mut self, input: &str, limits: &Limits) -> Result<Option<Run>, Error> {
        self.warm_up(limits);
        if self.host.is_none() {
            return Ok(None);
        }
        let provided = self.fill_folder(input)?;
        let Some(host) = self.host.take() else { return Ok(None) };
        let (run, host) = host.run(&self.supervisor(limits, provided));
        self.host = host;
        self.breakdowns += u32::from(run.is_none());
        if self.program.interrupt.is_set() {
            return Err(Error::Interrupted);
        }
        run.map(|run| self.interpreted(run, input)).transpose()
    }

    fn supervisor(&self, limits: &Limits, provided: u64) -> Supervisor<'_> {
        Supervisor {
            limits: Limits { memory: self.program.launch.resident(limits.memory), ..*limits },
            folder: self.folder.path(),
            is_guarded: self.program.launch.stays_in_its_folder,
            provided,
            interrupt: &self.program.interrupt,
        }
    }

    fn working(&self) -> PathBuf {
        self.folder.path().join("run")
    }

    /// Adds what the program's messages and files tell.
    fn interpreted(&self, mut run: Run, input: &str) -> Result<Run, Error> {
        self.program.launch.messages.interpret(&mut run, &self.working());
        run.stdout = without_pause_prompts(run.stdout);
        if run.printed_nothing() {
            run.stdout = written_answer(self.written_files(), input).unwrap_or(run.stdout);
        }
        refuse_utf16(&run.stdout)?;
        Ok(run)
    }

    fn written_files(&self) -> impl Iterator<Item = (PathBuf, String)> {
        let working = self.working();
        let links = &self.program.launch.files.links;
        let mut paths = files_under(&working);
        paths.retain(|path| !links.iter().any(|(link, _)| working.join(link) == *path));
        paths.into_iter().filter_map(|path| {
            let text = output_text(&fs::read(&path).ok()?);
            Some((path, text))
        })
    }

    /// Empties the working folder and fills it for one run. Returns the bytes put there.
    fn fill_folder(&mut self, input: &str) -> Result<u64, Error> {
        let working = self.working();
        // Windows keeps a file that the last run left open in the host.
        if empty(&working).is_err() {
            self.host = None;
            empty(&working).map_err(folder_failed)?;
        }
        // What a host that was stopped has printed must not count against this run.
        for name in ["game", "stdout", "stderr"] {
            let _ = fs::remove_file(self.folder.path().join(name));
        }
        fs::write(self.folder.path().join("game"), input).map_err(folder_failed)?;

        let files = &self.program.launch.files;
        for (path, original) in &files.links {
            with_parents(&working, path)
                .and_then(|link| platform::link(original, &link))
                .map_err(folder_failed)?;
        }
        // These paths are guesses, and may clash or be no valid name. If the program needs one
        // that could not be made, its own error says so.
        for path in &files.outputs {
            let _ = with_parents(&working, path);
        }
        for path in &files.inputs {
            // A new file only: to write through a link would change the user's own.
            let file = with_parents(&working, path).and_then(File::create_new);
            let _ = file.and_then(|mut file| io::Write::write_all(&mut file, input.as_bytes()));
        }
        Ok((input.len() * (1 + files.inputs.len())) as u64)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.host = None;
        self.escaped.kill();
    }
}

/// Keeps the folder itself, in which a host may be working.
fn empty(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        return fs::create_dir(folder);
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let remove = if entry.file_type()?.is_dir() { fs::remove_dir_all } else { fs::remove_file };
        remove(entry.path())?;
    }
    Ok(())
}

/// Makes the folders that lead to `path` in `working`, and returns the whole path.
fn with_parents(working: &Path, path: &Path) -> io::Result<PathBuf> {
    if let Some(parent) = path.parent().filter(|parent| !parent.as_os_str().is_empty()) {
        fs::create_dir_all(working.join(parent))?;
    }
    Ok(working.join(path))
}
