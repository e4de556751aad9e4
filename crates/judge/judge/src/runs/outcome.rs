//! What one run comes to, set against the right answer.

use std::time::Duration;

use gridsim_puzzle::judging::same_tokens;
use gridsim_runner::{Ending, Run};

use crate::comparison::Comparison;
use crate::counterexample::Counterexample;
use crate::verdict::Verdict;

/// How much of each end of a long output is kept. The longest right answer is far shorter.
const KEPT_BYTES: usize = 8 << 10;

#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) verdict: Verdict,
    pub(crate) run: Run,
}

impl Outcome {
    pub(crate) fn of(run: Run, expected: &str, comparison: Comparison) -> Self {
        let verdict = Verdict::of(&run, expected, comparison);
        Self { verdict, run: Run { stdout: ends_of(&run.stdout), ..run } }
    }

    pub(crate) fn failed(&self) -> bool {
        self.verdict.failed()
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.verdict == Verdict::TimeLimit
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.run.elapsed
    }

    /// Whether it ended well, with `output` to be read in what it printed.
    pub(crate) fn gives(&self, output: &str, comparison: Comparison) -> bool {
        !Verdict::of(&self.run, output, comparison).failed()
    }

    /// Whether it is a wrong answer that differs from the right one in more than its numbers.
    pub(crate) fn is_misshapen(&self, expected: &str) -> bool {
        let shape = |token: &str| token.parse::<i64>().is_err().then(|| token.to_owned());
        let shapes = self.run.stdout.split_whitespace().map(shape);
        self.verdict == Verdict::WrongAnswer && !shapes.eq(expected.split_whitespace().map(shape))
    }

    /// Whether two runs on one input disagree in a way that a stall cannot explain.
    pub(crate) fn differs_from(&self, other: &Self, comparison: Comparison) -> bool {
        // Output that is not the answer may well vary, as a printed time does.
        let prints_otherwise = self.verdict == Verdict::WrongAnswer
            && comparison == Comparison::Exact
            && !same_tokens(&self.run.stdout, &other.run.stdout);
        !self.timed_out()
            && !other.timed_out()
            && (self.verdict != other.verdict || prints_otherwise)
    }

    pub(crate) fn into_counterexample(self, input: String, expected: String) -> Counterexample {
        let Run { ending, stdout: got, stderr, error_lines, .. } = self.run;
        let crash = if let Ending::Crashed(how) = ending { Some(how) } else { None };
        Counterexample { verdict: self.verdict, input, expected, got, stderr, crash, error_lines }
    }
}

fn ends_of(text: &str) -> String {
    if text.len() <= 2 * KEPT_BYTES {
        return text.to_owned();
    }
    let head = text.floor_char_boundary(KEPT_BYTES);
    let tail = text.floor_char_boundary(text.len() - KEPT_BYTES);
    format!("{}\n...\n{}", &text[..head], &text[tail..])
}
