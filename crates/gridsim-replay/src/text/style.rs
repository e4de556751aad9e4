//! The terminal's colours.

use anstyle::{AnsiColor, Style};
use gridsim_puzzle::story::Hue;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const ALARM: Style = AnsiColor::Red.on_default().bold().invert();
pub(super) const DIM: Style = Style::new().dimmed();

pub(super) fn of(hue: Hue) -> Style {
    match hue {
        Hue::Red => AnsiColor::Red.on_default(),
        Hue::Yellow => AnsiColor::Yellow.on_default(),
        Hue::Green => AnsiColor::Green.on_default(),
        // Plain blue is unreadable on many dark terminals.
        Hue::Blue => AnsiColor::BrightBlue.on_default(),
        Hue::Purple => AnsiColor::Magenta.on_default(),
        _ => Style::new(),
    }
}
