//! The report for scripts.

use gridsim_puzzle::Lang;
use gridsim_trace::{Divergence, ExcerptLine, Move};
use itertools::Itertools;
use serde_json::json;

use crate::failure::Failure;
use crate::finding::Finding;
use crate::report::{Body, Report, moves};

impl Report {
    /// One JSON object on one line. Only a mistake's explanation, the moves and the notes depend on `lang`.
    pub fn to_json(&self, lang: Lang) -> String {
        let example = self.counterexample();
        let mistake = match self.finding() {
            Some(
                Finding::Mistake { mistake, .. }
                | Finding::Divergence { mistake: Some((mistake, _)), .. },
            ) => Some(json!({ "id": mistake.id, "explanation": mistake.explanation.get(lang) })),
            _ => None,
        };
        let remarks = self.failure().map(Failure::remarks).unwrap_or_default();
        let (stderr, notes) = match &self.body {
            Body::Accepted(it) => (None, it.caveats.iter().map(|it| it.get(lang)).collect()),
            Body::CompileError(output) => (Some(output), Vec::new()),
            Body::Failed(it) => {
                let lines =
                    it.tool_notes.warnings.iter().chain(&it.tool_notes.checks).map(String::as_str);
                let advice = it.tool_notes.advice.as_ref().map(|it| it.get(lang));
                (
                    Some(&it.example.stderr),
                    lines.chain(advice).chain(remarks.iter().map(|it| it.get(lang))).collect(),
                )
            }
        };
        let report = json!({
            "verdict": self.verdict().id(),
            "finding": self.finding().map(Finding::id),
            "games_run": self.games_run,
            "input": example.map(|it| &it.input),
            "expected": example.map(|it| &it.expected),
            "got": example.map(|it| &it.got),
            "first_wrong_turn": self.first_wrong_turn(),
            "rules": self.rules(),
            "mistake": mistake,
            "divergence": self.finding().and_then(Finding::divergence).map(divergence),
            "moves": self.failure().map_or(&[][..], Failure::moves).iter().map(|it| one_move(it, lang)).collect_vec(),
            "excerpt": self.excerpt().into_iter().flat_map(|it| &it.lines).map(excerpt_line).collect_vec(),
            "stderr": stderr,
            "notes": notes,
            "peak": self.peak.map(|it| json!({ "seconds": it.time.as_secs_f64(), "bytes": it.memory })),
        });
        report.to_string()
    }
}

fn divergence(divergence: &Divergence) -> serde_json::Value {
    let Divergence { turn, variable, got, expected, written, .. } = divergence;
    json!({
        "turn": turn,
        "variable": variable,
        "got": got,
        "expected": expected,
        "line": written.as_ref().map(|it| it.line),
        "function": written.as_ref().and_then(|it| it.function.as_ref()),
    })
}

fn one_move(it: &Move, lang: Lang) -> serde_json::Value {
    json!({
        "expected": it.right.as_ref().map(|it| it.get(lang)),
        "got": it.made.as_ref().map(|it| it.get(lang)),
        "line": it.line,
        "fault": it.fault.map(moves::id_of),
    })
}

fn excerpt_line(ExcerptLine { line, function, text, values }: &ExcerptLine) -> serde_json::Value {
    let values: serde_json::Map<_, _> =
        values.iter().map(|(name, it)| (name.clone(), json!(it))).collect();
    json!({ "line": line, "function": function, "text": text, "values": values })
}
