//! A known wrong reading of a rule gives the program's very output, on every game tried.

use crate::causes::explanation::Explanation;
use crate::evidence::collection::{Evidence, Stopped};
use crate::finding::Finding;

pub(crate) fn find(evidence: &mut Evidence) -> Result<Option<Explanation>, Stopped> {
    let analysis = evidence.analysis()?;
    let Some(mistake) = analysis.mistake else { return Ok(None) };
    let finding = Finding::Mistake {
        mistake,
        games: analysis.tally.games(),
        suspects: analysis.suspects.clone(),
    };
    Ok(Some(Explanation::of_play(finding, &analysis)))
}
