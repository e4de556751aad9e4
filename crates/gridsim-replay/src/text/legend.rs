//! What the signs on a text board mean.

use gridsim_puzzle::Lang;
use gridsim_puzzle::story::Symbol;
use unicode_width::UnicodeWidthStr;

use super::style;
use crate::recording::Recording;
use crate::words;

const GAP: &str = "  ";

/// One line, unless `width` is too small for it.
pub(super) fn legend(recording: &Recording, lang: Lang, width: Option<usize>) -> String {
    let actors = &recording.actors;
    let sign = |symbol: &Symbol| match actors.iter().find(|actor| actor.kind == symbol) {
        Some(actor) if actor.number.is_some() => format!("{}1", symbol.glyph),
        _ => symbol.glyph.to_owned(),
    };
    let symbols = recording.stage.symbols.iter();
    let mut entries: Vec<_> =
        symbols.map(|it| (sign(it), style::of(it.hue), it.name.clone())).collect();
    entries.retain(|(sign, ..)| !sign.is_empty());

    let mut explain = |sign: &str, name| entries.push((sign.to_owned(), style::BOLD, name));
    let have_fronts = actors.iter().any(|actor| actor.facing.is_some());
    if have_fronts {
        explain("^>v<", words::FACING);
    }
    if actors.iter().any(|actor| actor.level.is_some()) {
        explain("1>2^", words::STACK);
    } else if recording.stage.has_crowds {
        explain("x3", words::CROWD);
    }

    let mut legend = String::new();
    let mut used = 0;
    for (sign, style, name) in entries {
        let name = name.get(lang);
        let needed = sign.len() + 1 + name.width();
        if used > 0 {
            let fits = width.is_none_or(|width| used + GAP.len() + needed <= width);
            legend.push_str(if fits { GAP } else { "\n" });
            used = if fits { used + GAP.len() } else { 0 };
        }
        legend += &format!("{style}{sign}{style:#} {name}");
        used += needed;
    }
    legend
}
