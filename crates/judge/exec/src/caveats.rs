//! Why a contest might refuse a program that has passed every game here.

use std::fs;
use std::process::Command;

use gridsim_runner::{Ending, Error, Job, Limits, Start, Text};

use crate::process::{Program, Worker};
use crate::toolchain::{BuildFolder, UTF8_LOCALE};
use crate::words::{self, folder_failed};

/// Of the builds that refuse the source, the least strict one's.
pub(crate) fn of_stricter_builds(program: &Program) -> Result<Option<Text>, Error> {
    let folder = BuildFolder { path: program.folder.path(), interrupt: &program.interrupt };
    fs::create_dir_all(folder.path.join("stricter")).map_err(folder_failed)?;
    let mut caveat = None;
    for build in &program.launch.stricter_builds {
        let mut command = Command::new(&build.compiler);
        command.current_dir(folder.path).envs([UTF8_LOCALE]).args(&build.arguments);
        // A compiler that is too old to know the flag names no line.
        if !folder.run(command)?.stderr.contains(": error: ") {
            break;
        }
        caveat = Some(build.caveat.clone());
    }
    Ok(caveat)
}

/// Whether it still gives its answer with nothing but standard input and output.
pub(crate) fn of_files(
    worker: &mut Worker,
    job: &Job,
    limits: &Limits,
) -> Result<Option<Text>, Error> {
    let usual = worker.run(&job.input, limits, Start::Fresh)?;
    let bare = worker.run_without_files(&job.input, limits)?;
    let is_the_same = bare.ending == Ending::Finished
        && bare.stdout.split_whitespace().eq(usual.stdout.split_whitespace());
    if is_the_same || usual.ending != Ending::Finished {
        return Ok(None);
    }
    Ok(Some(words::needs_files(&bare.error_lines)))
}

pub(crate) fn of_stack(
    worker: &mut Worker,
    job: &Job,
    limits: &Limits,
    stack: u64,
) -> Result<Option<Text>, Error> {
    let run = worker.run_alone(&job.input, limits, Some(stack))?;
    Ok(matches!(run.ending, Ending::Crashed(_)).then_some(words::LARGE_STACK))
}
