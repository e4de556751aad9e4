//! What gridsim's own site needs to run Python as the command does. It is no part of the API.

use std::path::{Path, PathBuf};
use std::time::Duration;

use gridsim_puzzle::judging::Judgeable;
use gridsim_replay::Replayable;

use crate::Report;
use crate::inquiry::{Ending, Limits, Listing, Run};
use crate::source::{self, Language, Messages, Source, written_answer};

/// A Python source that is run in some interpreter of the caller's.
pub struct Script {
    messages: Messages,
    listing: Listing,
}

impl Script {
    /// The file `name`, which messages call by that name alone.
    pub fn new(name: &str, text: &str) -> Self {
        let source = Source::new(name.as_ref(), Language::Python, text);
        let listing = source.listing();
        Self { messages: Messages { aliases: Vec::new(), source: Some(source) }, listing }
    }

    /// The text to run.
    pub fn listing(&self) -> &Listing {
        &self.listing
    }

    /// What the command allows it.
    pub fn limits() -> Limits {
        Language::limits(Some(Language::Python))
    }

    /// What Baekjoon allows it, where it allows C++ `time`.
    pub fn contest_time(time: Duration) -> Duration {
        Language::Python.contest_time(time)
    }

    /// How a run ended that left with this status.
    pub fn ending(status: i32) -> Ending {
        source::ending_of(status)
    }

    /// Adds what its messages tell, and the `files` that it wrote in the folder `working`.
    pub fn interpret(
        &self,
        run: &mut Run,
        input: &str,
        working: &Path,
        files: Vec<(PathBuf, String)>,
    ) {
        self.messages.interpret(run, working);
        if run.printed_nothing()
            && let Some(answer) = written_answer(files, input)
        {
            run.stdout = answer;
        }
    }
}

/// The line that the report's page marks, counted from 1.
pub fn line_in_question<G: Judgeable + Replayable>(report: &Report<G>) -> Option<u32> {
    Some(report.source()?.line)
}

/// A file's text, whether it is UTF-8, UTF-16 or CP949.
pub fn decode(bytes: &[u8]) -> String {
    source::decode(bytes).into_owned()
}
