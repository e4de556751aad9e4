//! A board in ASCII, since box and arrow glyphs are double width in Korean consoles.

use std::fmt::Write;

use anstyle::Style;
use grid_core::{Bounds, Dir4, Grid, Pos};
use gridsim_puzzle::story::{Actor, Event, Stage};
use itertools::Itertools;

use super::style::{self, ALARM, DIM};
use crate::cast::Cast;

/// This many actors of one cell are shown as a count, unless their order matters.
const CROWD: usize = 3;
/// Boards up to this wide have room for columns of three, which seldom need to widen.
const ROOMY_COLUMNS: usize = 9;

/// An actor that has no glyph, and whose number is not known.
const NAMELESS: char = 'o';

/// Styled ASCII, and how wide it looks.
#[derive(Clone, Default)]
struct Cell {
    styled: String,
    width: usize,
}

impl Cell {
    fn push(&mut self, text: &str, style: Style) {
        if !text.is_empty() {
            let _ = write!(self.styled, "{style}{text}{style:#}");
            self.width += text.len();
        }
    }

    fn push_actor(&mut self, actor: &Actor) {
        let mut token = actor.kind.glyph.to_owned();
        token.extend(actor.number.map(|number| number.to_string()));
        if token.is_empty() {
            token.push(NAMELESS);
        }
        token.extend(actor.facing.map(|facing| match facing {
            Dir4::Up => '^',
            Dir4::Right => '>',
            Dir4::Down => 'v',
            Dir4::Left => '<',
        }));
        self.push(&token, style::of(actor.kind.hue).bold());
        if let Some(status) = actor.status {
            self.push(status.glyph, style::of(status.hue));
        }
    }
}

pub(super) struct Board {
    cells: Grid<Cell>,
}

impl Board {
    /// Each cell shows the marks of `events`, its scenery, then its actors from the bottom up.
    pub(super) fn new(stage: &Stage, cast: &Cast, events: &[Event]) -> Self {
        let mut cells = Grid::filled(stage.bounds, Cell::default());
        let marks = events.iter().flat_map(|event| &event.marks).chain(&stage.scenery);
        let glyphs = marks
            .filter(|mark| !mark.symbol.glyph.is_empty())
            .flat_map(|mark| mark.cells.iter().map(|&pos| (pos, mark.symbol)));
        for (pos, symbol) in glyphs {
            if let Some(cell) = cells.get_mut(pos).filter(|it| !it.styled.contains(symbol.glyph)) {
                cell.push(symbol.glyph, style::of(symbol.hue));
            }
        }

        let by_cell = cast.actors().iter().sorted_by_key(|actor| (actor.pos, actor.level));
        for together in
            by_cell.collect_vec().chunk_by(|a, b| (a.pos, a.kind.id) == (b.pos, b.kind.id))
        {
            let first = together[0];
            let Some(cell) = first.pos.and_then(|pos| cells.get_mut(pos)) else { continue };
            if together.len() >= CROWD && first.level.is_none() {
                cell.push(&format!("x{}", together.len()), style::of(first.kind.hue).bold());
            } else {
                for (place, actor) in together.iter().enumerate() {
                    // With no facing between them, two numbers would read as one.
                    if place > 0 && together[place - 1].facing.is_none() {
                        cell.push(",", DIM);
                    }
                    cell.push_actor(actor);
                }
            }
        }
        Self { cells }
    }

    pub(super) fn bracketing(mut self, cells: &[Pos]) -> Self {
        for &pos in cells {
            if let Some(Cell { styled, width }) = self.cells.get_mut(pos) {
                let inside = if *width == 0 { "." } else { styled.as_str() };
                *styled = format!("{ALARM}[{ALARM:#}{inside}{ALARM}]{ALARM:#}");
                *width = (*width).max(1) + 2;
            }
        }
        self
    }

    /// How many columns of the terminal `window` takes.
    pub(super) fn width(&self, window: Bounds) -> usize {
        label_width(window) + self.columns(window).map(|(_, width)| 1 + width).sum::<usize>()
    }

    /// The column numbers, then each row after its number. No line ends in a space.
    pub(super) fn lines(&self, window: Bounds) -> Vec<String> {
        let margin = label_width(window);
        let columns = self.columns(window).collect_vec();
        let numbers = columns.iter().map(|&(col, width)| format!(" {:>width$}", col + 1)).join("");
        let rows = (window.top_left().row..=window.bottom_right().row).map(|row| {
            let mut line = format!("{DIM}{:>margin$}{DIM:#}", row + 1);
            for &(col, width) in &columns {
                let cell = &self.cells[Pos::new(row, col)];
                line.extend(std::iter::repeat_n(' ', 1 + width - cell.width.max(1)));
                line.push_str(if cell.width == 0 { "." } else { &cell.styled });
            }
            line
        });
        [format!("{DIM}{:margin$}{numbers}{DIM:#}", "")].into_iter().chain(rows).collect()
    }

    /// Each column with its width, which is that of its widest cell.
    fn columns(&self, window: Bounds) -> impl Iterator<Item = (i32, usize)> {
        let least = if self.cells.bounds().cols() <= ROOMY_COLUMNS { 3 } else { 2 };
        (window.top_left().col..=window.bottom_right().col).map(move |col| {
            let widths = window.col(col).map(|pos| self.cells[pos].width);
            (col, widths.fold(digits(col + 1).max(least), usize::max))
        })
    }
}

fn label_width(window: Bounds) -> usize {
    digits(window.bottom_right().row + 1).max(2)
}

fn digits(number: i32) -> usize {
    number.max(1).ilog10() as usize + 1
}
