//! Games with one situation fail, and games without it pass.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let analysis = evidence.analysis()?;
    let Some(contrast) = analysis.contrast else { return Ok(None) };
    let finding = Finding::Rule { contrast, suspects: analysis.suspects.clone() };
    Ok(Some(Explanation::of_play(finding, &analysis)))
}
