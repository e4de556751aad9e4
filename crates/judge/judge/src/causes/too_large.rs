//! Games fail from some size on, as they do if an array is too small.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;
use crate::watch::observation::excerpt_of_a_crash;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let Some(threshold) = evidence.threshold()? else { return Ok(None) };
    let shrunk = evidence.shrunk()?;
    let example = evidence.cut_at_first_wrong_turn(shrunk)?;
    let example = evidence.or_first(example);
    let excerpt = excerpt_of_a_crash(evidence.trials.harness, &example)?;
    Ok(Some(Explanation::new(Finding::TooLarge(threshold), example).with(excerpt)))
}
