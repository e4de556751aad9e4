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
    let game = games.by_ref().take(pick.max(1) as usize).last().transpose()?;
    // The count, and the note on a pasted answer, may be known only at the end.
    games.by_ref().for_each(drop);
    let count = games.known_count();
    let pick = pick.clamp(1, count);
    let breaches = game.iter().flat_map(G::contest_breaches);
    let notes = games.notes().iter().cloned().chain(breaches).take(NOTES_SHOWN);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_pasted_with_their_answers_are_solved_with_a_note() {
        // The one santa scores C, and 1 for staying on the board.
        let example = |c| format!("5 1 1 {c} 1\n1 1\n1 1 2\n예제 출력 1\n0\n");
        let solved =
            |text: &str, pick| solve::<rudolph_rebellion::Game>(text, pick, Lang::En).unwrap();
        let one = solved(&example(2), 1);
        assert_eq!((&one["answer"], &one["count"]), (&json!("3"), &json!(1)));
        assert!(one["notes"][0].as_str().unwrap().contains("예제 출력 1"), "{}", one["notes"]);

        let two = solved(&(example(1) + &example(2)), 7);
        assert_eq!(two["answer"], "#1 2\n#2 3");
        assert_eq!(
            (&two["count"], &two["pick"], &two["link"]),
            (&json!(2), &json!(2), &one["link"])
        );
    }
}
