//! What one run comes to, set against the right answer.

use std::borrow::Cow;
use std::time::Duration;

use gridsim_puzzle::Text;

use crate::program::{Ending, Run};

/// How much of each end of a long output is kept. The longest right answer is far shorter.
const KEPT_BYTES: usize = 8 << 10;

/// The judge's word on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every game got the right answer.
    Accepted,
    /// It ended well, but printed something else.
    WrongAnswer,
    /// It crashed, or its exit code was not 0.
    RuntimeError,
    /// It ran too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// Its name in JSON, such as `wrong-answer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// Such runs are slow, and which limit a runaway meets first depends on the limits.
    pub(crate) fn is_runaway(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || (self.is_runaway() && other.is_runaway())
    }
}

/// Why an output is wrong though it holds the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blemish {
    /// Spaces, brackets or the `#t` label.
    Layout,
    OtherOutput,
}

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) verdict: Verdict,
    pub(crate) got: String,
    pub(crate) blemish: Option<Blemish>,
    pub(crate) crash: Option<Text>,
    pub(crate) stderr: String,
    pub(crate) elapsed: Duration,
}

impl Outcome {
    pub(crate) fn of(run: Run, expected: &str) -> Self {
        let got = decode(&run.stdout);
        let (verdict, crash) = match run.ending {
            Ending::Finished if same_tokens(&got, expected) => (Verdict::Accepted, None),
            Ending::Finished => (Verdict::WrongAnswer, None),
            Ending::Crashed(how) => (Verdict::RuntimeError, Some(how)),
            Ending::TimeLimit => (Verdict::TimeLimit, None),
            Ending::MemoryLimit => (Verdict::MemoryLimit, None),
            Ending::OutputLimit => (Verdict::OutputLimit, None),
        };
        let blemish = match verdict {
            Verdict::WrongAnswer if is_laid_out_wrongly(&got, expected) => Some(Blemish::Layout),
            Verdict::WrongAnswer if buries(&got, expected) => Some(Blemish::OtherOutput),
            _ => None,
        };
        Self {
            verdict,
            got: ends_of(&got),
            blemish,
            crash,
            stderr: run.stderr,
            elapsed: run.elapsed,
        }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }
}

/// UTF-8 or, by its mark, UTF-16; failing that CP949, as Korean Windows writes.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => encoding_rs::EUC_KR.decode(bytes).0,
    }
}

pub(crate) fn same_tokens(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

fn is_laid_out_wrongly(got: &str, expected: &str) -> bool {
    let bare = |text: &str| text.replace(|it: char| it.is_whitespace() || ",[]()".contains(it), "");
    let (got, answer) = (bare(got), bare(expected.strip_prefix("#1 ").unwrap_or(expected)));
    got.strip_suffix(&answer).is_some_and(|label| ["", "#", "#0", "#1", "#1:"].contains(&label))
}

/// Whether `expected` ends the output, or stands on lines of its own, in order.
fn buries(got: &str, expected: &str) -> bool {
    let (tokens, count) = (
        got.split([':', '=']).flat_map(str::split_whitespace),
        expected.split_whitespace().count(),
    );
    let mut lines = got.lines();
    tokens.rev().take(count).eq(expected.split_whitespace().rev())
        || expected.lines().all(|wanted| lines.any(|line| same_tokens(line, wanted)))
}

fn ends_of(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.to_owned();
    }
    let (head, tail) =
        (text.floor_char_boundary(KEPT_BYTES), text.floor_char_boundary(text.len() - KEPT_BYTES));
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}
