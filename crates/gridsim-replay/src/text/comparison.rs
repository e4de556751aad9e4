//! One turn, with a program's board beside the right one.

use grid_core::Bounds;
use gridsim_puzzle::story::{Actor, Event, Stage};
use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;

use super::board::Board;
use super::picture::{self, MOST_ROWS, Panel, WIDTH};
use super::style::DIM;
use super::{crop, scores, wrap};
use crate::cast::Cast;
use crate::recording::Recording;
use crate::{ProgramBoard, words};

/// `recording` starts with `turn` or, if that is 0, at the start.
pub(crate) fn comparison(
    recording: &Recording,
    turn: u32,
    program_board: &ProgramBoard,
    rule: Option<&str>,
    lang: Lang,
) -> String {
    let events = recording.turns.first().filter(|_| turn > 0).map_or(&[][..], |it| &it.events);
    let mut right = Cast::new(&recording.actors);
    right.apply(events);

    let mut lines = boards(recording, events, &right, turn, program_board, lang);
    lines.extend(score_lines(&right, &program_board.actors, lang));
    let unread = program_board.unread(&recording.stage, right.actors());
    let notes = [words::ONLY_VARIABLES].into_iter().chain(unread);
    let note = notes.map(|it| wrap(it.get(lang), "", Some(WIDTH))).join("\n");
    lines.extend(note.lines().map(|line| format!("{DIM}{line}{DIM:#}")));
    picture::with_legend_and_events(lines, recording, events, rule, lang)
}

/// The board before the turn stands beside the other two if there is room, and else above them.
fn boards(
    recording: &Recording,
    events: &[Event],
    right: &Cast,
    turn: u32,
    program_board: &ProgramBoard,
    lang: Lang,
) -> Vec<String> {
    let stage = &recording.stage;
    let panel = |title: Text, board| Panel { title: title.get(lang).to_owned(), board };
    let start = Cast::new(&recording.actors);
    let its_stage = Stage::new(stage.bounds, stage.symbols, program_board.scenery.clone());
    let rivals = Board::new(&its_stage, &Cast::new(&program_board.actors), &[]);
    let panels = [
        panel(words::before(turn), Board::new(stage, &start, &[])),
        panel(
            words::after(turn),
            Board::new(stage, right, events).bracketing(&program_board.cells),
        ),
        panel(words::YOUR_PROGRAM, rivals.bracketing(&program_board.cells)),
    ];
    let panels = &panels[usize::from(turn == 0)..];
    let (before, pair) = panels.split_at(panels.len() - 2);

    let focus = program_board.cells.iter().copied().chain(right.lead()).chain(start.lead());
    let focus = focus.chain(events.iter().flat_map(crop::cells_of));
    let fits = |panels: &[Panel], window: Bounds| picture::width(panels, window) <= WIDTH;
    let window = crop::window(stage.bounds, focus, |it| it.rows() <= MOST_ROWS && fits(pair, it));
    let mut lines = match fits(panels, window) {
        true => picture::abreast(panels, window),
        false => [before, pair].map(|row| picture::abreast(row, window)).concat(),
    };
    lines.extend(picture::crop_note(window, stage.bounds, lang));
    lines
}

/// Both sides' scores, if the program's are known and differ.
fn score_lines(right: &Cast, actors: &[Actor], lang: Lang) -> Vec<String> {
    let its_score = |actor: &Actor| {
        actors.iter().find(|it| (it.kind, it.number) == (actor.kind, actor.number))?.score
    };
    let scorers = right.actors().iter().filter(|it| it.score.is_some());
    let differ = scorers.clone().any(|it| its_score(it).is_some_and(|own| Some(own) != it.score));
    let Some(line) = scores(right, lang).filter(|_| differ) else { return Vec::new() };
    let rivals = scorers.map(|it| its_score(it).map_or("?".to_owned(), |own| own.to_string()));
    let line = format!("{line}   {}: {}", words::YOUR_PROGRAM.get(lang), rivals.format(" "));
    wrap(&line, "", Some(WIDTH)).lines().map(str::to_owned).collect()
}
