//! The replay as text: for each turn its events, the board after them and the scores.

mod board;
mod comparison;
mod crop;
mod legend;
mod picture;
mod style;

use std::io::{self, Write};

use gridsim_puzzle::Lang;
use gridsim_puzzle::story::Event;
use itertools::Itertools;

use crate::cast::Cast;
use crate::recording::Recording;
use crate::{Options, words};
use board::Board;
pub(crate) use comparison::comparison;
pub(crate) use picture::picture;
use style::{BOLD, DIM};

/// A board that is cropped for its width is also cropped to this height, to stay on one screen.
const CROPPED_ROWS: usize = 21;
/// Stands for a space at which [`wrap`] must not break.
const GLUE: &str = "\u{a0}";

pub(crate) fn write(
    recording: &Recording,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let &Options { lang, width, .. } = options;
    let mut cast = Cast::new(&recording.actors);
    writeln!(out, "{BOLD}{}{BOLD:#}", recording.name.get(lang))?;
    writeln!(out, "{}", legend::legend(recording, lang, width))?;

    writeln!(out, "\n{BOLD}== {} =={BOLD:#}", words::after(recording.start).get(lang))?;
    write_state(recording, &cast, &[], options, out)?;
    for turn in &recording.turns {
        writeln!(out, "\n{BOLD}== {} =={BOLD:#}", words::turn(turn.number).get(lang))?;
        for event in &turn.events {
            writeln!(out, "{}", event_line(event, recording, "- ", lang, width))?;
        }
        cast.apply(&turn.events);
        write_state(recording, &cast, &turn.events, options, out)?;
    }

    writeln!(out)?;
    if !recording.is_over {
        writeln!(out, "{}", wrap(words::goes_on(recording.end()).get(lang), "", width))?;
    }
    let answer = format!("{BOLD}{}:{BOLD:#} {}", words::ANSWER.get(lang), recording.answer);
    writeln!(out, "{}", wrap(&answer, "", width))
}

fn write_state(
    recording: &Recording,
    cast: &Cast,
    events: &[Event],
    &Options { lang, width, .. }: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let board = Board::new(&recording.stage, cast, events);
    let whole = recording.stage.bounds;
    let window = match width {
        Some(width) if board.width(whole) > width => {
            let focus = cast.lead().into_iter().chain(events.iter().flat_map(crop::cells_of));
            crop::window(whole, focus, |it| it.rows() <= CROPPED_ROWS && board.width(it) <= width)
        }
        _ => whole,
    };
    for line in board.lines(window) {
        writeln!(out, "{line}")?;
    }
    if window != whole {
        writeln!(out, "{DIM}{}{DIM:#}", wrap(words::cropped(window, whole).get(lang), "", width))?;
    }
    match scores(cast, lang) {
        Some(scores) => writeln!(out, "{}", wrap(&scores, "", width)),
        None => Ok(()),
    }
}

fn scores(cast: &Cast, lang: Lang) -> Option<String> {
    let scores = cast.actors().iter().filter_map(|actor| actor.score).collect_vec();
    let label = if scores.len() == 1 { words::SCORE } else { words::SCORES };
    (!scores.is_empty()).then(|| format!("{}: {}", label.get(lang), scores.iter().format(" ")))
}

fn event_line(
    event: &Event,
    recording: &Recording,
    bullet: &str,
    lang: Lang,
    width: Option<usize>,
) -> String {
    let sentence = event.sentence.get(lang);
    let name = recording.rule_names.get(event.rule).map_or(event.rule, |name| name.get(lang));
    let rule = if width.is_some() { name.replace(' ', GLUE) } else { name.to_owned() };
    wrap(&format!("{sentence} {DIM}({rule}){DIM:#}"), bullet, width)
}

/// Breaks a line at spaces, but not within a cell's name or a rule's.
fn wrap(line: &str, bullet: &str, width: Option<usize>) -> String {
    let Some(width) = width else { return format!("{bullet}{line}") };
    let glued: String = line
        .split_inclusive(' ')
        .map(|word| match word.strip_suffix(", ") {
            Some(row) if row.starts_with('(') => format!("{row},{GLUE}"),
            _ => word.to_owned(),
        })
        .collect();
    let layout = textwrap::Options::new(width)
        .initial_indent(bullet)
        .subsequent_indent("  ")
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .break_words(false);
    textwrap::fill(&glued, layout).replace(GLUE, " ")
}
