//! A program's moves beside the right ones.

use gridsim_puzzle::{Lang, Text, text};
use gridsim_trace::{Fault, Move};
use itertools::Itertools;
use textwrap::core::display_width;

use crate::report::terminal::{BOLD, DIM, WIDTH, harmless};

/// A terminal shows the wrong move and so many before it.
const RIGHT_MOVES_SHOWN: usize = 3;

pub(crate) const HEADINGS: [Text; 2] =
    [Text::fixed("Right", "정답"), Text::fixed("Your program", "내 코드")];

/// The right move, and the program's.
pub(crate) fn cells(it: &Move) -> [Text; 2] {
    let made = match (it.fault, &it.made) {
        (_, Some(made)) => made.clone(),
        (None, None) => Text::fixed("the same", "같음"),
        (Some(Fault::Missing), None) => Text::fixed("no change", "바뀌지 않음"),
        (Some(Fault::TooEarly), None) => Text::fixed("too early", "너무 일찍 처리함"),
        (Some(Fault::Differs | Fault::Extra), None) => Text::fixed("something else", "다름"),
    };
    let made = match it.line {
        Some(line) => text!("{made} (line {line})", "{made} ({line}번째 줄)", made),
        None => made,
    };
    [it.right.clone().unwrap_or(Text::fixed("no move here", "움직임 없음")), made]
}

/// Its name in JSON.
pub(crate) fn id_of(fault: Fault) -> &'static str {
    match fault {
        Fault::Differs => "differs",
        Fault::Missing => "missing",
        Fault::Extra => "extra",
        Fault::TooEarly => "too-early",
    }
}

pub(crate) fn to_text(moves: &[Move], lang: Lang) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let in_words = |cells: [Text; 2]| cells.map(|it| harmless(it.get(lang)));
    let shown = &moves[moves.len().saturating_sub(RIGHT_MOVES_SHOWN + 1)..];
    let mut rows = vec![(' ', DIM, in_words(HEADINGS))];
    rows.extend(shown.iter().map(|it| match it.fault {
        Some(_) => ('>', BOLD, in_words(cells(it))),
        None => (' ', anstyle::Style::new(), in_words(cells(it))),
    }));
    let left = rows
        .iter()
        .map(|(_, _, [right, _])| display_width(right))
        .max()
        .unwrap_or(0)
        .min(WIDTH / 2 - 4);
    let lines = rows.iter().flat_map(|(mark, style, [right, made])| {
        let lines = textwrap::wrap(right, left)
            .into_iter()
            .zip_longest(textwrap::wrap(made, WIDTH - left - 5));
        lines.enumerate().map(move |(nth, pair)| {
            let (right, made) = pair.or_default();
            let (mark, gap) =
                (if nth == 0 { *mark } else { ' ' }, left.saturating_sub(display_width(&right)));
            format!("{style}{mark} {right}{:gap$}   {made}{style:#}", "")
        })
    });
    lines.collect_vec().join("\n")
}
