//! What a cause gives, if it holds.

use gridsim_trace::Excerpt;

use crate::evidence::analysis::Analysis;
use crate::evidence::example::Example;
use crate::failure::Remark;
use crate::finding::Finding;
use crate::known_failure::KnownFailure;
use crate::runs::harness::Harness;

pub(crate) struct Explanation {
    finding: Finding,
    /// A failing game that shows it.
    example: Example,
    remark: Option<Remark>,
    excerpt: Option<Excerpt>,
}

impl Explanation {
    pub(crate) fn new(finding: Finding, example: Example) -> Self {
        Self { finding, example, remark: None, excerpt: None }
    }

    pub(crate) fn with(self, excerpt: Option<Excerpt>) -> Self {
        Self { excerpt, ..self }
    }

    /// For a fault of the play, with the game that was analysed.
    pub(crate) fn of_play(finding: Finding, analysis: &Analysis) -> Self {
        let Analysis { example, remark, excerpt, .. } = analysis.clone();
        Self { finding, example, remark, excerpt }
    }

    pub(crate) fn note(self, harness: &Harness, known: &mut KnownFailure) {
        let Example { game, outcome, first_wrong_turn } = self.example;
        let failure = known.note(harness, &[game], outcome, self.finding);
        failure.first_wrong_turn = first_wrong_turn;
        failure.remark = self.remark;
        failure.excerpt = self.excerpt;
    }
}
