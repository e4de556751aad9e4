//! A second build of the program, with a probe in it, and workers of its own.
//!
//! It is built on another thread while the judgement goes on, and given up if it is not needed.

use std::thread::{self, JoinHandle};

use gridsim_puzzle::Text;

use super::program::{PrepareError, Program};
use super::supervise::TICK;
use super::{Interrupt, Options, Submission, words};
use crate::Error;
use crate::source::Language;

pub(super) struct ProbeBuild {
    submission: Submission,
    /// With a flag of their own, which stops only this build.
    options: Options,
    thread: Option<JoinHandle<Result<Program, PrepareError>>>,
}

impl ProbeBuild {
    /// C and C++ begin at once, as their build takes longer than all the games.
    pub(super) fn new(submission: &Submission, options: &Options) -> Self {
        let options = Options { interrupt: Interrupt::new(), sanitize: false, ..options.clone() };
        let mut build = Self { submission: submission.clone(), options, thread: None };
        let has_a_spare_core = build.options.threads().get() > 1;
        if has_a_spare_core && build.language().is_some_and(Language::is_c_family) {
            build.begin();
        }
        build
    }

    /// `None` if there is no probe for it.
    fn language(&self) -> Option<Language> {
        let Submission::Source(path) = &self.submission else { return None };
        Language::of(path).filter(|&language| language != Language::Rust)
    }

    pub(super) fn begin(&mut self) {
        if self.thread.is_none() && self.language().is_some() {
            let submission = self.submission.clone();
            let options = self.options.clone();
            let build = move || Program::prepare_with_probe(&submission, &options);
            self.thread = thread::Builder::new().spawn(build).ok();
        }
    }

    /// The program, which from now on heeds `interrupt`, or why there is none.
    pub(super) fn finish(mut self, interrupt: &Interrupt) -> Result<Result<Program, Text>, Error> {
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
