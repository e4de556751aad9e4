//! One turn, with a program's board beside the right one.

use grid_core::{Bounds, Pos};
use gridsim_puzzle::story::{Actor, Event};
use gridsim_puzzle::{Lang, Text};
use itertools::Itertools;

use super::board::Board;
use super::picture::{self, MOST_ROWS, Panel, WIDTH};
use super::style::DIM;
use super::{crop, scores, wrap};
use crate::cast::Cast;
use crate::recording::Recording;
use crate::words;

/// What a program has after a turn, and the cells in which that is wrong.
#[derive(Clone, Copy)]
pub(crate) struct ProgramBoard<'a> {
    pub(crate) turn: u32,
    pub(crate) actors: &'a [Actor],
    pub(crate) wrong_cells: &'a [Pos],
}

/// `recording` starts with the turn of the program's board or, if that is 0, at the start.
pub(crate) fn comparison(
    recording: &Recording,
    program_board: ProgramBoard,
    rule: Option<&str>,
    lang: Lang,
) -> String {
    let turn = recording.turns.first().filter(|_| program_board.turn > 0);
    let events = turn.map_or(&[][..], |turn| &turn.events);
    let mut right = Cast::new(&recording.actors);
    right.apply(events);

    let mut lines = boards(recording, events, &right, program_board, lang);
    lines.extend(score_lines(&right, &Cast::new(program_board.actors), lang));
    let note = wrap(words::ONLY_VARIABLES.get(lang), "", Some(WIDTH));
    lines.extend(note.lines().map(|line| format!("{DIM}{line}{DIM:#}")));
    picture::with_legend_and_events(lines, recording, events, rule, lang)
}

/// The board before the turn stands beside the other two if there is room, and else above them.
fn boards(
    recording: &Recording,
    events: &[Event],
    right: &Cast,
    program_board: ProgramBoard,
    lang: Lang,
) -> Vec<String> {
    let stage = &recording.stage;
    let panel = |title: Text, board| Panel { title: title.get(lang).to_owned(), board };
    let start = Cast::new(&recording.actors);
    let rivals = Board::new(stage, &Cast::new(program_board.actors), &[]);
    let panels = [
        panel(words::before(program_board.turn), Board::new(stage, &start, &[])),
        panel(
            words::after(program_board.turn),
            Board::new(stage, right, events).bracketing(program_board.wrong_cells),
        ),
        panel(words::YOUR_PROGRAM, rivals.bracketing(program_board.wrong_cells)),
    ];
    let panels = &panels[usize::from(program_board.turn == 0)..];
    let (before, pair) = panels.split_at(panels.len() - 2);

    let focus = program_board.wrong_cells.iter().copied().chain(right.lead()).chain(start.lead());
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
fn score_lines(right: &Cast, program_board: &Cast, lang: Lang) -> Vec<String> {
    let all = |cast: &Cast| cast.actors().iter().filter_map(|actor| actor.score).collect_vec();
    let rivals = all(program_board);
    let Some(line) = scores(right, lang).filter(|_| !rivals.is_empty() && rivals != all(right))
    else {
        return Vec::new();
    };
    let line = format!("{line}   {}: {}", words::YOUR_PROGRAM.get(lang), rivals.iter().format(" "));
    wrap(&line, "", Some(WIDTH)).lines().map(str::to_owned).collect()
}
