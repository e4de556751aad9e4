//! One turn, small enough for a report that must fit a screen.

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

const WIDTH: usize = 80;
const GAP: usize = 4;
const MOST_LINES: usize = 24;
const MOST_ROWS: usize = 9;
const MOST_EVENT_LINES: usize = 10;

/// Draws the first turn of `recording`.
pub(crate) fn picture(recording: &Recording, rule: Option<&str>, lang: Lang) -> String {
    let events = recording.turns.first().map_or(&[][..], |turn| &turn.events);
    let is_marked = |event: &Event| Some(event.rule) == rule;
    let mut lines = boards(recording, events, is_marked, lang);
    lines.extend(legend::legend(recording, lang, Some(WIDTH)).lines().map(str::to_owned));
    // One line is kept for the count of those left out.
    let room = MOST_EVENT_LINES.min(MOST_LINES.saturating_sub(lines.len() + 1));
    lines.extend(event_lines(recording, events, is_marked, room, lang));
    lines.join("\n") + "\n"
}

/// The board before and after, side by side.
fn boards(
    recording: &Recording,
    events: &[Event],
    is_marked: impl Fn(&Event) -> bool,
    lang: Lang,
) -> Vec<String> {
    let stage = &recording.stage;
    let turn = recording.start + 1;
    let mut cast = Cast::new(&recording.actors);
    let before = Board::new(stage, &cast, &[]);
    let lead_from = cast.unnumbered().and_then(|lead| lead.pos);
    cast.apply(events);
    let after = Board::new(stage, &cast, events);

    let marked = events.iter().filter(|event| is_marked(event)).flat_map(crop::cells_of);
    let focus =
        marked.chain(cast.lead()).chain(lead_from).chain(events.iter().flat_map(crop::cells_of));
    let heading = words::before(turn);
    let left_width = |window| before.width(window).max(display_width(heading.get(lang))) + GAP;
    let window = crop::window(stage.bounds, focus, |window| {
        window.rows() <= MOST_ROWS && left_width(window) + after.width(window) <= WIDTH
    });

    let titled = |title: &str, board: &Board| {
        [format!("{BOLD}{title}{BOLD:#}")].into_iter().chain(board.lines(window))
    };
    let indent = left_width(window);
    let mut lines = titled(heading.get(lang), &before)
        .zip(titled(words::after(turn).get(lang), &after))
        .map(|(left, right)| format!("{left}{}{right}", " ".repeat(indent - display_width(&left))))
        .collect_vec();
    if window != stage.bounds {
        lines.push(format!("{DIM}{}{DIM:#}", words::cropped(window, stage.bounds).get(lang)));
    }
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
