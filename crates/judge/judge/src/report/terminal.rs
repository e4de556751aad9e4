//! Text for a terminal of 80 by 24, in which someone else's words stay mere text.

use anstyle::{AnsiColor, Style};
use gridsim_puzzle::printable;
use itertools::Itertools;
use textwrap::core::display_width;

pub(crate) const WIDTH: usize = 80;
/// The last line is the prompt's.
const HEIGHT: usize = 23;
const LONGEST_LINE: usize = 240;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

pub(crate) fn wrapped(line: &str) -> String {
    let is_indented = ["  ", "> ", "- "].iter().any(|start| line.starts_with(start));
    let options = textwrap::Options::new(WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent(if is_indented { "  " } else { "" });
    textwrap::fill(line, options)
}

/// Those that are not empty, with `gap` between them.
pub(crate) fn joined(parts: &[&str], gap: &str) -> String {
    parts.iter().filter(|part| !part.is_empty()).join(gap)
}

pub(crate) fn fits(screens: usize, text: &str) -> bool {
    text.lines().map(|line| display_width(line).div_ceil(WIDTH).max(1)).sum::<usize>()
        <= screens * HEIGHT
}

/// Values beside their labels, lined up.
pub(crate) fn labelled(rows: &[(&str, String)]) -> String {
    let width = rows.iter().map(|(label, _)| display_width(label) + 1).max().unwrap_or(0);
    let row = |(label, value): &(&str, String)| {
        let value = value.lines().join(&format!("\n{:width$}", ""));
        format!("{BOLD}{label}{BOLD:#}{:gap$}{value}", "", gap = width - display_width(label))
    };
    rows.iter().map(row).join("\n")
}

/// The first and last lines of someone else's output, as text that cannot drive a terminal.
pub(crate) fn both_ends(output: &str, first: usize, last: usize) -> String {
    let mut lines = output.trim_end().lines().collect_vec();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["..."]);
    }
    lines.into_iter().map(harmless).join("\n")
}

/// One line of it, of a bounded length.
pub(crate) fn harmless(line: &str) -> String {
    let cut = if line.chars().count() > LONGEST_LINE { "..." } else { "" };
    printable(&line.trim_end().chars().take(LONGEST_LINE).collect::<String>()) + cut
}
