//! The stored form of a replay. Fields may be added, but none may change within a version.

use std::io::{self, Write};

use grid_core::{Dir4, Pos};
use gridsim_puzzle::{Lang, story};
use serde::Serialize;

use crate::recording::Recording;

const VERSION: u32 = 1;

/// Row and column, counted from 1.
type Cell = (i32, i32);

/// Signed, as a program under judgement can put an actor anywhere.
pub(crate) fn cell(pos: Pos) -> Cell {
    (pos + (1, 1)).into()
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Line<'a> {
    Start {
        version: u32,
        problem: &'a str,
        lang: &'a str,
        rows: usize,
        cols: usize,
        turn: u32,
        symbols: Vec<Symbol>,
        scenery: Vec<Mark>,
        actors: Vec<Actor>,
    },
    Turn {
        turn: u32,
        events: Vec<Event<'a>>,
        answer: &'a str,
        over: bool,
    },
}

#[derive(Serialize)]
struct Symbol {
    id: &'static str,
    name: &'static str,
    glyph: &'static str,
    shape: &'static str,
    color: &'static str,
}

#[derive(Serialize)]
pub(crate) struct Mark {
    symbol: &'static str,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
pub(crate) struct Actor {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u32>,
    cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
}

#[derive(Serialize)]
struct Event<'a> {
    rule: &'static str,
    text: &'a str,
    cell: Option<Cell>,
    changes: Vec<Actor>,
    marks: Vec<Mark>,
}

pub(crate) fn write(recording: &Recording, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let stage = &recording.stage;
    let start = Line::Start {
        version: VERSION,
        problem: recording.problem,
        lang: lang_code(lang),
        rows: stage.bounds.rows(),
        cols: stage.bounds.cols(),
        turn: recording.start,
        symbols: stage.symbols.iter().map(|it| symbol(it, lang)).collect(),
        scenery: stage.scenery.iter().map(mark).collect(),
        actors: recording.actors.iter().map(actor).collect(),
    };
    write_line(&start, out)?;
    for turn in &recording.turns {
        let events = turn.events.iter().map(|it| event(it, lang)).collect();
        let over = recording.is_over && turn.number == recording.end();
        write_line(&Line::Turn { turn: turn.number, events, answer: &turn.answer, over }, out)?;
    }
    Ok(())
}

pub(crate) fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub(crate) fn lang_code(lang: Lang) -> &'static str {
    if lang == Lang::Ko { "ko" } else { "en" }
}

fn symbol(symbol: &'static story::Symbol, lang: Lang) -> Symbol {
    let name = symbol.name.get(lang);
    let shape = symbol.shape.id();
    let color = symbol.hue.id();
    Symbol { id: symbol.id, name, glyph: symbol.glyph, shape, color }
}

pub(crate) fn mark(mark: &story::Mark) -> Mark {
    Mark { symbol: mark.symbol.id, cells: mark.cells.iter().copied().map(cell).collect() }
}

pub(crate) fn actor(actor: &story::Actor) -> Actor {
    Actor {
        kind: actor.kind.id,
        id: actor.number,
        cell: actor.pos.map(cell),
        facing: actor.facing.map(|facing| match facing {
            Dir4::Up => "up",
            Dir4::Right => "right",
            Dir4::Down => "down",
            Dir4::Left => "left",
        }),
        level: actor.level,
        score: actor.score,
        status: actor.status.map(|status| status.id),
    }
}

fn event(event: &story::Event, lang: Lang) -> Event<'_> {
    Event {
        rule: event.rule,
        text: event.sentence.get(lang),
        cell: event.at.map(cell),
        changes: event.changes.iter().map(actor).collect(),
        marks: event.marks.iter().map(mark).collect(),
    }
}
