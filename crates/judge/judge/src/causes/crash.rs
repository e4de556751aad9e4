//! The program ends with an error, perhaps after a variable has gone wrong.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;
use crate::verdict::Verdict;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let analysis = evidence.analysis()?;
    if analysis.example.outcome.verdict != Verdict::RuntimeError {
        return Ok(None);
    }
    let finding = Finding::Crash {
        tally: analysis.tally,
        contrast: analysis.contrast,
        divergence: analysis.divergence.clone(),
        suspects: analysis.suspects.clone(),
    };
    Ok(Some(Explanation::of_play(finding, &analysis)))
}
