//! One turn, small enough for a report that must fit a screen.

use grid_core::Bounds;
use gridsim_puzzle::Lang;
use gridsim_puzzle::story::Event;
use itertools::Itertools;
use textwrap::core::display_width;

use super::board::Board;
use super::style::{BOLD, DIM};
use super::{crop, event_line, legend};
use crate::cast::Cast;
use crate::recording::Recording;
use crate::words;

pub(super) const WIDTH: usize = 80;
const GAP: usize = 4;
const MOST_LINES: usize = 24;
pub(super) const MOST_ROWS: usize = 9;
const LEAST_EVENT_LINES: usize = 4;
const MOST_EVENT_LINES: usize = 10;

/// A board under its title.
pub(super) struct Panel {
    pub(super) title: String,
    pub(super) board: Board,
}

impl Panel {
    fn width(&self, window: Bounds) -> usize {
        self.board.width(window).max(display_width(&self.title))
    }
}

/// Draws the first turn of `recording`.
pub(crate) fn picture(recording: &Recording, rule: Option<&str>, lang: Lang) -> String {
    let events = recording.turns.first().map_or(&[][..], |turn| &turn.events);
    with_legend_and_events(boards(recording, events, rule, lang), recording, events, rule, lang)
}

pub(super) fn with_legend_and_events(
    mut lines: Vec<String>,
    recording: &Recording,
    events: &[Event],
    rule: Option<&str>,
    lang: Lang,
) -> String {
    lines.extend(legend::legend(recording, lang, Some(WIDTH)).lines().map(str::to_owned));
    // One line is kept for the count of those left out.
    let room =
        MOST_LINES.saturating_sub(lines.len() + 1).clamp(LEAST_EVENT_LINES, MOST_EVENT_LINES);
    lines.extend(event_lines(recording, events, |event| Some(event.rule) == rule, room, lang));
    lines.join("\n") + "\n"
}

pub(super) fn width(panels: &[Panel], window: Bounds) -> usize {
    panels.iter().map(|panel| panel.width(window) + GAP).sum::<usize>().saturating_sub(GAP)
}

pub(super) fn abreast(panels: &[Panel], window: Bounds) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut indent = 0;
    for panel in panels {
        let title = format!("{BOLD}{}{BOLD:#}", panel.title);
        let parts = [title].into_iter().chain(panel.board.lines(window)).collect_vec();
        lines.resize(parts.len(), String::new());
        for (line, part) in lines.iter_mut().zip(parts) {
            *line += &(" ".repeat(indent - display_width(line)) + &part);
        }
        indent += panel.width(window) + GAP;
    }
    lines
}

pub(super) fn crop_note(window: Bounds, board: Bounds, lang: Lang) -> Option<String> {
    (window != board).then(|| format!("{DIM}{}{DIM:#}", words::cropped(window, board).get(lang)))
}

/// The board before and after, side by side.
fn boards(recording: &Recording, events: &[Event], rule: Option<&str>, lang: Lang) -> Vec<String> {
    let stage = &recording.stage;
    let turn = recording.start + 1;
    let mut cast = Cast::new(&recording.actors);
    let before = Board::new(stage, &cast, &[]);
    let lead_from = cast.unnumbered().and_then(|lead| lead.pos);
    cast.apply(events);
    let after = Board::new(stage, &cast, events);

    let marked = events.iter().filter(|event| Some(event.rule) == rule).flat_map(crop::cells_of);
    let focus =
        marked.chain(cast.lead()).chain(lead_from).chain(events.iter().flat_map(crop::cells_of));
    let panels = [(words::before(turn), before), (words::after(turn), after)]
        .map(|(title, board)| Panel { title: title.get(lang).to_owned(), board });
    let window = crop::window(stage.bounds, focus, |window| {
        window.rows() <= MOST_ROWS && width(&panels, window) <= WIDTH
    });

    let mut lines = abreast(&panels, window);
    lines.extend(crop_note(window, stage.bounds, lang));
    if let Some(lead) = cast.unnumbered()
        && let Some((from, to)) = lead_from.zip(lead.pos)
        && !(window.contains(from) && window.contains(to))
    {
        lines.push(words::out_of_view(&lead.kind.name, from, to).get(lang).to_owned());
    }
    lines
}

/// The events in order. If they are too many, the marked ones and those nearest to them are kept.
fn event_lines(
    recording: &Recording,
    events: &[Event],
    is_marked: impl Fn(&Event) -> bool,
    room: usize,
    lang: Lang,
) -> Vec<String> {
    let marked = events.iter().positions(&is_marked).collect_vec();
    let distance = |&index: &usize| marked.iter().map(|it| it.abs_diff(index)).min();
    let bullet =
        |event| if is_marked(event) { format!("{BOLD}>{BOLD:#} ") } else { "- ".to_owned() };

    let mut used = 0;
    let kept = (0..events.len())
        .sorted_by_key(distance)
        .map(|index| {
            let event = &events[index];
            (index, event_line(event, recording, &bullet(event), lang, Some(WIDTH)))
        })
        .take_while(|(_, line)| {
            used += line.lines().count();
            used <= room
        });
    let mut lines = kept.sorted().map(|(_, line)| line).collect_vec();
    if lines.len() < events.len() {
        let note =
            words::left_out(events.len() - lines.len(), marked.len().saturating_sub(lines.len()));
        lines.push(format!("{DIM}{}{DIM:#}", note.get(lang)));
    }
    lines
}
