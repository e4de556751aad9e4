//! What is left to say when no cause holds.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;

pub(crate) fn explain(evidence: &mut Evidence) -> Result<Explanation, Stopped> {
    let analysis = evidence.analysis()?;
    let finding = Finding::Unclear { tally: analysis.tally, suspects: analysis.suspects.clone() };
    Ok(Explanation::of_play(finding, &analysis))
}
