//! Windows. No child can leave a job, so the job alone says who is ours. A parent's id does not: it
//! outlives the parent, and Windows gives it to another.

use std::os::windows::io::AsRawHandle;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use gridsim_runner::Text;
use process_wrap::std::{ChildWrapper, CommandWrap, CommandWrapper, JobObject};
use sysinfo::Pid;
use win32job::{ExtendedLimitInfo, Job};

use super::usage::Exit;
use crate::limits::CONTEST_STACK;
use crate::source::exit_code;
use crate::words;

pub(crate) struct Group {
    pub(crate) leader: Box<dyn ChildWrapper>,
    job: Arc<Job>,
}

/// Puts a child in a job before it has run. [`JobObject`] holds it still for that long, but its own
/// job can be neither listed nor made to end with us.
#[derive(Debug)]
struct AssignToJob(Arc<Job>);

impl CommandWrapper for AssignToJob {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        let joined = self.0.assign_process(child.as_raw_handle() as isize);
        Ok(joined.inspect_err(|_| drop(Child::kill(child)))?)
    }
}

impl Group {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        let job = Arc::new(job?);
        let assignment = AssignToJob(Arc::clone(&job));
        Ok(Self {
            leader: CommandWrap::from(command).wrap(JobObject).wrap(assignment).spawn()?,
            job,
        })
    }

    /// Polls, which costs little beside starting a process on Windows.
    pub(crate) fn leader_exits_within(&mut self, time: Duration) -> io::Result<bool> {
        let started = Instant::now();
        while self.leader.inner_mut().try_wait()?.is_none() {
            if started.elapsed() >= time {
                return Ok(false);
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(true)
    }

    pub(crate) fn members(&mut self) -> Vec<Pid> {
        self.job.query_process_id_list().into_iter().flatten().map(Pid::from).collect()
    }

    pub(crate) fn end(&mut self, _leader_has_exited: bool) -> io::Result<Exit> {
        self.leader.start_kill()?;
        let status = self.leader.wait()?;
        let handle = self.leader.process_handle().map(|it| it.as_raw_handle() as isize);
        let memory = handle.and_then(|it| win32job::utils::get_process_memory_info(it).ok());
        Ok(Exit { status, peak: memory.map_or(0, |it| it.peak_working_set_size as u64) })
    }
}

/// There are none.
pub(crate) struct EscapedProcesses;

impl EscapedProcesses {
    pub(crate) fn of(_: &Path) -> Self {
        Self
    }

    pub(crate) fn kill(&self) {}
}

pub(crate) fn describe(status: ExitStatus) -> Text {
    let code = status.code().unwrap_or_default();
    let hint = match code.cast_unsigned() {
        0xC000_0005 | 0xC000_00FD => words::BAD_ACCESS,
        0xC000_0094 => words::BAD_DIVISION,
        0xC000_0409 | 0xC000_0374 => words::ABORTED,
        0xC000_001D => words::BAD_INSTRUCTION,
        0xC000_0017 => return words::KILLED,
        0xC000_0135 | 0xC000_0139 | 0xC000_007B => words::NO_DLL,
        _ => return exit_code(code),
    };
    words::fault(&format!("{code:#X}"), &hint)
}

pub(crate) fn temporary_folder() -> PathBuf {
    env::temp_dir()
}

/// MinGW links only if it can make a few scratch files, and cannot name a folder with a letter that
/// is not in the system's code page. Anyone may make files in the system's own.
pub(crate) fn scratch_of_tools(ours: &Path) -> PathBuf {
    let systems = env::var_os("SystemRoot").map(|root| Path::new(&root).join("Temp"));
    let is_needed = !ours.as_os_str().is_ascii();
    let is_usable = |folder: &PathBuf| is_needed && tempfile::tempfile_in(folder).is_ok();
    systems.filter(is_usable).unwrap_or_else(|| ours.to_owned())
}

/// Copies, since a symbolic link takes a privilege.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::copy(original, link).map(drop)
}

/// A stack's size is written in the program's file. What we link has a contest's, so only for a
/// smaller one is a copy run.
pub(crate) fn with_stack(program: &Path, bytes: u64) -> Command {
    let copy = (bytes < CONTEST_STACK).then(|| copy_with_stack(program, bytes)).flatten();
    Command::new(copy.as_deref().unwrap_or(program))
}

fn copy_with_stack(program: &Path, bytes: u64) -> Option<PathBuf> {
    const WHERE_THE_HEADER_IS: usize = 0x3c;
    const SIZE_OF_STACK_RESERVE: usize = 96;
    let mut image = fs::read(program).ok()?;
    let header = u32::from_le_bytes(*image.get(WHERE_THE_HEADER_IS..)?.first_chunk()?) as usize;
    *image.get_mut(header + SIZE_OF_STACK_RESERVE..)?.first_chunk_mut()? =
        u32::try_from(bytes).ok()?.to_le_bytes();
    let copy = program.with_file_name("small-stack.exe");
    fs::write(&copy, image).ok().map(|()| copy)
}

/// What `pause` prints.
pub(crate) fn pause_prompt() -> &'static [u8] {
    static PROMPT: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let pause = Command::new("cmd").args(["/d", "/c", "pause"]).stdin(Stdio::null()).output();
        pause.map(|it| it.stdout).unwrap_or_default()
    });
    &PROMPT
}
