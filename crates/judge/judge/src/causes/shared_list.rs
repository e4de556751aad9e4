//! The items of a list are one list, as `[[]] * n` makes them, so a change of one is a change of all.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let mut analysis = evidence.analysis()?;
    let Some(shared) = analysis.shared_list.take() else { return Ok(None) };
    analysis.remark = None;
    Ok(Some(Explanation::of_play(Finding::SharedList(shared), &analysis)))
}
