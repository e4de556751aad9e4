//! One of the program's own variables was seen to go wrong.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let analysis = evidence.analysis()?;
    let Some(divergence) = analysis.divergence.clone() else { return Ok(None) };
    let mistake = analysis.mistake.map(|mistake| (mistake, analysis.tally.games()));
    let finding = Finding::Divergence { divergence, mistake, suspects: analysis.suspects.clone() };
    Ok(Some(Explanation::of_play(finding, &analysis)))
}
