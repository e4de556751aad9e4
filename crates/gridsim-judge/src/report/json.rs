//! The report for scripts.

use gridsim_puzzle::Lang;
use gridsim_puzzle::judging::Judgeable;
use serde_json::json;

use super::{Body, Failure, Report};
use crate::diagnosis::Finding;

impl<G: Judgeable> Report<G> {
    /// One JSON object on one line. Only a mistake's explanation depends on `lang`.
    pub fn to_json(&self, lang: Lang) -> String {
        let failure = self.failure();
        let mistake = failure.and_then(|failure| match failure.finding {
            Finding::Mistake(mistake, _) => {
                Some(json!({ "id": mistake.id, "explanation": mistake.explanation.get(lang) }))
            }
            _ => None,
        });
        let stderr = match &self.body {
            Body::Accepted(_) => None,
            Body::CompileError(output) => Some(output),
            Body::Failed(failure) => Some(&failure.outcome.stderr),
        };
        let report = json!({
            "verdict": self.verdict().id(),
            "games_run": self.games_run,
            "input": failure.map(Failure::input),
            "expected": failure.map(Failure::expected),
            "got": failure.map(|failure| &failure.outcome.got),
            "first_wrong_turn": failure.and_then(|failure| failure.first_wrong_turn),
            "rules": self.rules(),
            "mistake": mistake,
            "stderr": stderr,
        });
        report.to_string()
    }
}
