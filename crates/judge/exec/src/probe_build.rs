//! A second build of the program, with a probe in it.
//!
//! It is built on another thread while the judgement goes on, and given up if it is not needed.

use std::thread::{self, JoinHandle};

use gridsim_runner::{BuildError, Error, Text};

use crate::interrupt::Interrupt;
use crate::options::{Options, Submission};
use crate::prepare::{prepare_as, toolchain_of};
use crate::process::{Program, TICK};
use crate::toolchain::{ProbeStart, Variant};
use crate::words;

pub(crate) struct ProbeBuild {
    submission: Submission,
    /// With a flag of their own, which stops only this build.
    options: Options,
    thread: Option<JoinHandle<Result<Program, BuildError>>>,
}

impl ProbeBuild {
    /// It begins at once if its language asks for that.
    pub(crate) fn new(submission: &Submission, options: &Options) -> Self {
        let options = Options { interrupt: Interrupt::new(), sanitize: false, ..options.clone() };
        let mut build = Self { submission: submission.clone(), options, thread: None };
        let has_a_spare_core = build.options.threads().get() > 1;
        if has_a_spare_core && build.start() == Some(ProbeStart::AtOnce) {
            build.begin();
        }
        build
    }

    /// `None` if there is no probe for it.
    fn start(&self) -> Option<ProbeStart> {
        toolchain_of(&self.submission)?.probe
    }

    pub(crate) fn begin(&mut self) {
        if self.thread.is_none() && self.start().is_some() {
            let submission = self.submission.clone();
            let options = self.options.clone();
            let build = move || prepare_as(Variant::Probed, &submission, &options);
            self.thread = thread::Builder::new().spawn(build).ok();
        }
    }

    /// The program, which from now on heeds `interrupt`, or why there is none.
    pub(crate) fn finish(mut self, interrupt: &Interrupt) -> Result<Result<Program, Text>, Error> {
        self.begin();
        while self.thread.as_ref().is_some_and(|thread| !thread.is_finished()) {
            if interrupt.is_set() {
                return Err(Error::Interrupted);
            }
            thread::sleep(TICK / 5);
        }
        Ok(match self.thread.take().map(JoinHandle::join) {
            Some(Ok(Ok(program))) => Ok(Program { interrupt: interrupt.clone(), ..program }),
            Some(Ok(Err(_))) => Err(words::PROBE_NOT_BUILT),
            Some(Err(panic)) => std::panic::resume_unwind(panic),
            None => Err(words::NO_PROBE),
        })
    }
}

impl Drop for ProbeBuild {
    fn drop(&mut self) {
        self.options.interrupt.set();
        self.thread.take().map(JoinHandle::join);
    }
}
