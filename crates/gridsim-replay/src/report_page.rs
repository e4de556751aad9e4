//! A judge's report as a page, beside the replay of the failing game.

mod code;
mod difference;

use gridsim_puzzle::story::{Event, Replayable};
use gridsim_puzzle::{Lang, Text, printable};
use itertools::Itertools;
use serde_json::{Value, json};

use crate::cast::Cast;
use crate::html::Page;
use crate::recording::Recording;
use crate::{ProgramBoard, Turns, json};
pub use code::{Excerpt, ExcerptLine, Source};

/// All that the page says of a program.
#[derive(Debug)]
pub struct ReportPage {
    verdict: Text,
    is_accepted: bool,
    /// How many games it took.
    pub tally: Option<Text>,
    /// What the evidence points to, the main line first.
    pub finding: Vec<Text>,
    /// The moves of the turn that goes wrong.
    pub moves: Option<Moves>,
    /// The rest of the finding, which stands below the moves.
    pub summary: Vec<Text>,
    /// The lines of the program that led to it.
    pub excerpt: Option<Excerpt>,
    /// The lines of an error that say what and where.
    pub quotes: Vec<String>,
    /// The suspected rules.
    pub background: Vec<Text>,
    /// Standard error, or what the compiler said.
    pub errors: String,
    /// The failing run.
    pub example: Option<Example>,
    /// Where the replay opens.
    pub focus: Option<Focus>,
    /// The program, if any of its lines is to be marked.
    pub source: Option<Source>,
}

/// A program's moves beside the right ones.
#[derive(Debug)]
pub struct Moves {
    /// Of the right moves, and of the program's.
    pub headings: [Text; 2],
    /// In order, each with whether it is wrong.
    pub rows: Vec<([Text; 2], bool)>,
}

/// An input and its outputs.
#[derive(Debug)]
pub struct Example {
    /// What to call the input.
    pub title: Text,
    /// What the program was given.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's.
    pub got: String,
    /// What it printed another time, if that differs.
    pub another_run: Option<String>,
}

/// The part of the game that matters.
#[derive(Debug)]
pub struct Focus {
    /// 0 is the start.
    pub turn: u32,
    /// The rule to suspect.
    pub rule: Option<&'static str>,
    /// The events to mark. With none, those of `rule` are marked.
    pub events: Vec<Event>,
    /// The program's own board after that turn.
    pub program_board: Option<ProgramBoard>,
}

impl ReportPage {
    /// One that holds only the verdict.
    pub fn new(verdict: Text, is_accepted: bool) -> Self {
        Self {
            verdict,
            is_accepted,
            tally: None,
            finding: Vec::new(),
            moves: None,
            summary: Vec::new(),
            excerpt: None,
            quotes: Vec::new(),
            background: Vec::new(),
            errors: String::new(),
            example: None,
            focus: None,
            source: None,
        }
    }

    /// The page. Of a game that is too large to replay, it says so in place of the board.
    pub fn to_html<G: Replayable>(&self, game: Option<&G>, lang: Lang) -> String {
        let recording = game.map(|game| Recording::new(game, Turns::default()));
        let refusal = recording.as_ref().and_then(|it| it.as_ref().err());
        let recording = recording.as_ref().and_then(|it| it.as_ref().ok());
        let lines = |texts: &[Text]| texts.iter().map(|it| printable(it.get(lang))).collect_vec();
        let name = crate::recording::name_of::<G>();
        let report = json!({
            "problem": name.get(lang),
            "verdict": self.verdict.get(lang),
            "isAccepted": self.is_accepted,
            "tally": self.tally.as_ref().map_or("", |it| it.get(lang)),
            "finding": lines(&self.finding),
            "moves": self.moves.as_ref().map(|it| it.to_json(lang)),
            "summary": lines(&self.summary),
            "excerpt": self.excerpt.as_ref().map(|it| it.to_json(lang)),
            "quotes": self.quotes.iter().map(|it| printable(it)).collect_vec(),
            "background": lines(&self.background),
            "errors": printable(self.errors.trim_end().trim_start_matches('\n')),
            "isTooLarge": refusal.is_some(),
            "example": self.example.as_ref().map(|it| it.to_json(lang)),
            "focus": self.focus.as_ref().zip(recording).map(|(it, game)| it.to_json(game, lang)),
            "source": self.source.as_ref().map(|it| it.to_json(lang)),
        });

        let page = Page { name: name.get(lang), recording, report, ..Page::blank(lang) };
        let mut html = Vec::new();
        page.write(&mut html).expect("memory can always be written to");
        String::from_utf8_lossy(&html).into_owned()
    }
}

impl Moves {
    fn to_json(&self, lang: Lang) -> Value {
        let pair = |texts: &[Text; 2]| texts.each_ref().map(|it| printable(it.get(lang)));
        let rows = self
            .rows
            .iter()
            .map(|(it, is_wrong)| json!({ "cells": pair(it), "isWrong": is_wrong }));
        json!({ "headings": pair(&self.headings), "rows": rows.collect_vec() })
    }
}

impl Example {
    fn to_json(&self, lang: Lang) -> Value {
        let marked = |output| json!(difference::marked(&printable(output), &self.expected));
        json!({
            "title": self.title.get(lang),
            "input": self.input,
            "expected": difference::marked(&self.expected, &printable(&self.got)),
            "got": marked(&self.got),
            "anotherRun": self.another_run.as_deref().map(marked),
        })
    }
}

impl Focus {
    fn to_json(&self, recording: &Recording, lang: Lang) -> Value {
        let turn = recording.turns.iter().find(|turn| turn.number == self.turn);
        let events = turn.map_or(&[][..], |turn| &turn.events);
        let is_of_the_rule = |event: &Event| Some(event.rule) == self.rule;
        let is_marked = |event: &Event| match self.events.is_empty() {
            true => is_of_the_rule(event),
            false => self.events.contains(event),
        };
        let marked = (1..).zip(events).filter(|(_, event)| is_marked(event)).collect_vec();
        let opening = marked.iter().find(|(_, event)| is_of_the_rule(event)).or(marked.first());
        let mut right = Cast::new(&recording.actors);
        for turn in recording.turns.iter().take_while(|it| it.number <= self.turn) {
            right.apply(&turn.events);
        }
        json!({
            "turn": self.turn,
            "event": opening.map_or(0, |&(number, _)| number),
            "marked": marked.iter().map(|&(number, _)| number).collect::<Vec<u32>>(),
            "programBoard": self.program_board.as_ref().map(|program_board| json!({
                "actors": program_board.actors.iter().map(json::actor).collect_vec(),
                "scenery": program_board.scenery.iter().map(json::mark).collect_vec(),
                "unread": program_board.unread(&recording.stage, right.actors()).as_ref().map(|it| it.get(lang)),
                "cells": program_board.cells.iter().copied().map(json::cell).collect_vec(),
            })),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invisible_character_in_an_output_is_shown_as_an_escape() {
        let example = Example {
            title: Text::fixed("", ""),
            input: String::new(),
            expected: "12\n".to_owned(),
            got: "\u{202e}21\n".to_owned(),
            another_run: Some("1\u{200b}2\n".to_owned()),
        };
        let shown = example.to_json(Lang::En).to_string();
        assert!(
            shown.is_ascii() && shown.contains("u{202e}") && shown.contains("u{200b}"),
            "{shown}"
        );
    }
}
