//! Runs the judge's jobs in the worker's Python.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridsim_exec::{Messages, PYTHON, Source, ending_of, written_answer};
use gridsim_runner::{
    BuildError, Ending, Error, Job, Limits, Listing, Run, Runner, ShouldStop, Start, Text, Watched,
};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::words;

/// Python is slower as WebAssembly, so it gets this many times the command's time.
const SLOWNESS: u32 = 2;
/// A run here has no process to start, and a small game takes milliseconds.
const TIME_FOR_TRIES: Duration = Duration::from_secs(2);
/// An endless print may not reach the command's output limit in a browser's time. So a run that uses
/// all of that has met the limit if it has written more than these bytes. One that ends may write more.
const FLOOD: u64 = 1 << 20;
/// As in `web/browser_host.py`.
const WORKING_FOLDER: &str = "/gridsim/run";

#[wasm_bindgen(typescript_custom_section)]
const INTERPRETER: &str = "export interface Interpreter {
  compile(name: string, source: string): string | undefined;
  run(input: string, order: string, isQuick: boolean, milliseconds: number, memory: number, output: number): string | undefined;
  tell(news: string): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The worker's side of a judgement.
    #[wasm_bindgen(typescript_type = "Interpreter")]
    pub type Interpreter;

    /// Takes the source, and returns Python's complaint if it has one.
    #[wasm_bindgen(method)]
    fn compile(this: &Interpreter, name: &str, source: &str) -> Option<String>;

    /// An [`Outcome`], or nothing if the user has asked to stop. With an `order`, it is watched.
    #[wasm_bindgen(method)]
    fn run(
        this: &Interpreter,
        input: &str,
        order: &str,
        is_quick: bool,
        milliseconds: f64,
        memory: f64,
        output: f64,
    ) -> Option<String>;

    /// Hears of progress.
    #[wasm_bindgen(method)]
    pub(crate) fn tell(this: &Interpreter, news: &str);
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Outcome {
    status: i32,
    mishap: Option<Mishap>,
    milliseconds: f64,
    is_provisional: bool,
    bytes_written: u64,
    stdout: String,
    stderr: String,
    log: String,
    files: Vec<(PathBuf, String)>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mishap {
    Time,
    Output,
    /// The interpreter itself gave up.
    Fatal,
}

pub(crate) struct Python<'a> {
    listing: Listing,
    messages: Messages,
    interpreter: &'a Interpreter,
}

impl Python<'_> {
    /// Hands `source` to the interpreter, which compiles it.
    pub(crate) fn build<'a>(
        source: &str,
        interpreter: &'a Interpreter,
    ) -> Result<Python<'a>, BuildError> {
        let source = Source::from_text("solution.py", &PYTHON, source)?;
        let listing = source.listing();
        if let Some(complaint) = interpreter.compile(&listing.name, &listing.text) {
            return Err(source.compile_error(complaint));
        }
        Ok(Python { listing, messages: Messages::new(source), interpreter })
    }

    fn run_one(&self, job: &Job, order: &str, start: Start) -> Result<Run, Error> {
        let Limits { memory, output, .. } = PYTHON.limits();
        let time = job.time.as_secs_f64() * 1000.0;
        let is_quick = start == Start::Quick;
        let reply =
            self.interpreter.run(&job.input, order, is_quick, time, memory as f64, output as f64);
        let outcome: Outcome = serde_json::from_str(&reply.ok_or(Error::Interrupted)?)
            .map_err(|error| Error::Unable(Text::each(|_| error.to_string())))?;
        let is_flood = outcome.bytes_written > FLOOD && job.time >= self.limits().time;
        let ending = match outcome.mishap {
            Some(Mishap::Time) if is_flood => Ending::OutputLimit,
            Some(Mishap::Time) => Ending::TimeLimit,
            Some(Mishap::Output) => Ending::OutputLimit,
            // That may be the browser's fault, so no verdict may rest on it.
            Some(Mishap::Fatal) if order.is_empty() => {
                return Err(Error::Unable(words::PYTHON_DIED));
            }
            Some(Mishap::Fatal) => Ending::Crashed(words::PYTHON_DIED),
            None => ending_of(outcome.status),
        };
        let mut run = Run::new(ending, outcome.stdout);
        run.stderr = outcome.stderr;
        run.log = outcome.log;
        run.is_provisional = outcome.is_provisional;
        run.elapsed = Duration::from_micros((outcome.milliseconds * 1000.0) as u64);
        self.messages.interpret(&mut run, Path::new(WORKING_FOLDER));
        if run.printed_nothing() {
            run.stdout = written_answer(outcome.files, &job.input).unwrap_or(run.stdout);
        }
        Ok(run)
    }

    fn run_all<'a>(
        &self,
        jobs: impl Iterator<Item = (&'a Job, &'a str)>,
        start: Start,
        stop: ShouldStop,
    ) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (place, (job, order)) in jobs.enumerate() {
            runs.push(self.run_one(job, order, start)?);
            if stop(place, &runs[place]) {
                break;
            }
        }
        Ok(runs)
    }
}

impl Runner for Python<'_> {
    fn limits(&self) -> Limits {
        let usual = PYTHON.limits();
        Limits { time: usual.time * SLOWNESS, output: FLOOD, ..usual }
    }

    fn time_for_tries(&self) -> Duration {
        TIME_FOR_TRIES
    }

    /// A new interpreter would take seconds, so every run shares one.
    fn run(&mut self, jobs: &[Job], start: Start, stop: ShouldStop) -> Result<Vec<Run>, Error> {
        self.run_all(jobs.iter().map(|job| (job, "")), start, stop)
    }

    fn watch(
        &mut self,
        jobs: &[(Job, String)],
        start: Start,
        stop: ShouldStop,
    ) -> Result<Watched, Error> {
        self.run_all(jobs.iter().map(|(job, order)| (job, &**order)), start, stop)
            .map(Watched::Runs)
    }

    fn listing(&self) -> Option<Listing> {
        Some(self.listing.clone())
    }

    fn caveats(&mut self, _heaviest: &[Job], _smallest: &[Job]) -> Result<Vec<Text>, Error> {
        Ok(vec![words::IN_A_BROWSER])
    }

    fn contest_time(&self, time: Duration) -> Duration {
        PYTHON.contest_time(time)
    }
}
