//! A pasted game's answer and replay, or what is wrong with it.

use std::num::NonZeroUsize;

use gridsim_judge::Game;
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Games, Lang, SolveError, solve_all};
use gridsim_replay::{Format, Options, Replay, Replayable};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::{link, words};

const NOTES_SHOWN: usize = 3;

/// `other_problem` is the one whose games the text holds.
pub(crate) fn refusal(error: &SolveError, other_problem: Option<&str>, lang: Lang) -> Value {
    let location = if let SolveError::Input(error) = error { error.location() } else { None };
    json!({
        "error": error.report(lang),
        "line": location.map(|(line, _)| line),
        "otherProblem": other_problem,
    })
}

pub(crate) fn solve<G: Judgeable>(text: &str, pick: u32, lang: Lang) -> Result<Value, SolveError> {
    let read = || Games::<G>::new(text.as_bytes(), words::INPUT.get(lang));
    let mut answers = Vec::new();
    solve_all(read()?, &mut answers, Some(NonZeroUsize::MIN), |_| {})?;

    let mut games = read()?;
    let count = games.batch_size().unwrap_or(1);
    let skipped = games.note().cloned();
    let pick = pick.clamp(1, count.max(1));
    let game = games.nth(pick as usize - 1).transpose()?;
    let breaches = game.iter().flat_map(G::contest_breaches);
    let notes = skipped.into_iter().chain(breaches).take(NOTES_SHOWN);
    Ok(json!({
        "answer": String::from_utf8_lossy(&answers).trim_end(),
        "count": count,
        "pick": pick,
        "notes": notes.map(|note| note.get(lang).to_owned()).collect_vec(),
        "page": game.as_ref().and_then(|game| page(game, lang)),
        "link": game.clone().and_then(|game| link::pack(&Game::new(game))),
    }))
}

/// `None` if the game is too large to replay.
fn page(game: &impl Replayable, lang: Lang) -> Option<String> {
    let options = Options { format: Format::Html, lang, ..Options::default() };
    let mut html = Vec::new();
    Replay::new(game, options).ok()?.write(&mut html).ok()?;
    String::from_utf8(html).ok()
}
