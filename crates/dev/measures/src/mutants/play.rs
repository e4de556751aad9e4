//! Plays a program on a deck, until it fails a game.

mod build;
mod process;
#[cfg(test)]
mod tests;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use self::build::Build;
use self::process::{Ending, Running};
use crate::mutants::deck::{Card, Deck};
use crate::mutants::language::Language;
use crate::mutants::store;
use crate::stop;

/// After this many, the driver is given up, and each game gets a process.
const MOST_FALSE_ALARMS: usize = 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Play {
    pub(crate) failure: Option<Failure>,
    /// Games failed under the driver but not alone, as undefined behaviour can bring about.
    pub(crate) false_alarms: usize,
}

/// A game that the program fails in a process of its own.
#[derive(Serialize, Deserialize)]
pub(crate) struct Failure {
    /// Counted from 1.
    pub(crate) game: usize,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) got: String,
}

pub(crate) fn play(source: &str, language: Language, deck: &Deck) -> Result<Play> {
    let digest = store::digest([source, build::driver(language), &deck.digest]);
    store::cached(&digest, || play_anew(&Build::new(source, language)?, deck))
}

fn play_anew(build: &Build, deck: &Deck) -> Result<Play> {
    let mut false_alarms = 0;
    let mut next = 0;
    while next < deck.cards.len() {
        let is_driven = false_alarms < MOST_FALSE_ALARMS;
        if is_driven {
            next += passed_under_driver(build, deck, next)?;
        }
        let Some(card) = deck.cards.get(next) else { break };
        next += 1;
        let failure = failure_alone(build, card, next)?;
        // Ctrl-C ends the program too, and that must not be kept as a crash.
        stop::check()?;
        if failure.is_some() {
            return Ok(Play { failure, false_alarms });
        }
        false_alarms += usize::from(is_driven);
    }
    Ok(Play { failure: None, false_alarms })
}

/// How many games in a row the program gets right, from number `first` on.
fn passed_under_driver(build: &Build, deck: &Deck, first: usize) -> Result<usize> {
    let running = Running::start(build.driven(), deck.inputs_from(first)?)?;
    let passes = |card: &&Card| {
        !stop::is_requested()
            && running.next_output().is_some_and(|output| is_right(&output, card, build.language))
    };
    Ok(deck.cards[first..].iter().take_while(passes).count())
}

fn failure_alone(build: &Build, card: &Card, game: usize) -> Result<Option<Failure>> {
    let input = in_form(build.language, "1\n", &card.input);
    let got = match process::run(build.alone()?, &input)? {
        Ending::Printed(output) if is_right(&output, card, build.language) => return Ok(None),
        Ending::Printed(output) => output.trim().to_owned(),
        Ending::Crashed(status) => format!("a crash ({status})"),
        Ending::Hung => "a hang".to_owned(),
    };
    let expected = in_form(build.language, "#1 ", card.answer.trim());
    Ok(Some(Failure { game, input, expected, got }))
}

fn is_right(output: &str, card: &Card, language: Language) -> bool {
    output.split_whitespace().eq(in_form(language, "#1 ", &card.answer).split_whitespace())
}

/// The Java programs take the batch form.
fn in_form(language: Language, batch_prefix: &str, text: &str) -> String {
    [if language == Language::Java { batch_prefix } else { "" }, text].concat()
}
