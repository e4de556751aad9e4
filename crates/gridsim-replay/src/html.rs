//! One web page: the files of `page/` round the JSON replay and, perhaps, a judge's report.
//!
//! The JSON is gzipped, since a contest game's can pass 10 MB, and so no text in it can be taken
//! for markup either. All other text is escaped as it is put in.

mod words;

use std::io::{self, BufWriter, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use gridsim_puzzle::Lang;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::recording::Recording;
use crate::{Options, json};

const TEMPLATE: &str = include_str!("../page/index.html");
const STYLE: &str = concat!(
    include_str!("../page/theme.css"),
    include_str!("../page/replay.css"),
    include_str!("../page/report.css"),
    include_str!("../page/layout.css"),
);
/// Each after the modules that it imports, so that they also run as one.
const MODULES: [&str; 18] = [
    include_str!("../page/dom.js"),
    include_str!("../page/theme.js"),
    include_str!("../page/data.js"),
    include_str!("../page/address.js"),
    include_str!("../page/timeline.js"),
    include_str!("../page/shapes.js"),
    include_str!("../page/actors.js"),
    include_str!("../page/camera.js"),
    include_str!("../page/board.js"),
    include_str!("../page/stage.js"),
    include_str!("../page/panels.js"),
    include_str!("../page/events.js"),
    include_str!("../page/player.js"),
    include_str!("../page/controls.js"),
    include_str!("../page/moves.js"),
    include_str!("../page/excerpt.js"),
    include_str!("../page/report.js"),
    include_str!("../page/main.js"),
];

pub(crate) struct Page<'a> {
    pub(crate) lang: Lang,
    /// The problem's.
    pub(crate) name: &'a str,
    pub(crate) title: String,
    pub(crate) recording: Option<&'a Recording>,
    /// As `page/data.js` describes it, or null.
    pub(crate) report: Value,
}

impl<'a> Page<'a> {
    pub(crate) fn blank(lang: Lang) -> Self {
        let report = Value::Null;
        Self { lang, name: "", title: String::new(), recording: None, report }
    }

    pub(crate) fn of(recording: &'a Recording, options: &'a Options) -> Self {
        let game = options.game.map(|number| words::game(number).get(options.lang).to_owned());
        Self {
            name: recording.name.get(options.lang),
            title: options.title.iter().chain(&game).join(" · "),
            recording: Some(recording),
            ..Self::blank(options.lang)
        }
    }

    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_round(out, |out| self.write_data(out))
    }

    fn write_round<W: Write>(
        &self,
        out: &mut W,
        write_data: impl Fn(&mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        for piece in TEMPLATE.split("{{") {
            let Some((slot, rest)) = piece.split_once("}}") else {
                out.write_all(piece.as_bytes())?;
                continue;
            };
            match slot {
                "style" => write!(out, "<style>\n{STYLE}</style>")?,
                "script" => write_script(out)?,
                "data" => write_data(out)?,
                "lang" => write!(out, "{}", json::lang_code(self.lang))?,
                "name" => write_text(self.name, out)?,
                "title" => write_text(&self.title, out)?,
                label => write_text(words::label(label, self.lang), out)?,
            }
            out.write_all(rest.as_bytes())?;
        }
        Ok(())
    }

    /// A line of what only the page needs, then the lines of the JSON replay.
    fn write_data(&self, out: &mut impl Write) -> io::Result<()> {
        let settings = json!({
            "words": words::for_script(self.lang),
            "report": self.report,
            "game": self.recording.map(|recording| game_settings(recording, self.lang)),
        });
        let mut lines =
            BufWriter::with_capacity(1 << 16, GzEncoder::new(Vec::new(), Compression::new(2)));
        json::write_line(&settings, &mut lines)?;
        if let Some(recording) = self.recording {
            json::write(recording, self.lang, &mut lines)?;
        }
        let mut base64 = EncoderWriter::new(out, &STANDARD);
        base64.write_all(&lines.into_inner()?.finish()?)?;
        base64.finish().map(drop)
    }
}

/// The report's page with the data of `page`, and nothing else of it. The data can only ever be shown
/// as text, so the result is safe to open, whoever made `page`.
pub fn remake_page(page: &str, lang: Lang) -> Option<String> {
    let (before, _) = TEMPLATE.split_once("{{data}}")?;
    let (_, rest) = page.split_once(before.lines().next_back()?)?;
    let (data, _) = rest.split_once('<')?;
    let mut html = Vec::new();
    Page::blank(lang).write_round(&mut html, |out| out.write_all(data.as_bytes())).ok()?;
    String::from_utf8(html).ok()
}

fn game_settings(recording: &Recording, lang: Lang) -> Value {
    let rules = recording.rules;
    let rule = |id| {
        let (name, text) = (rules.name(id)?, rules.rule(id)?);
        Some((id.to_owned(), json!({ "name": name.get(lang), "text": text.get(lang) })))
    };
    json!({
        "answer": recording.answer,
        "goesOn": !recording.is_over,
        "hasCrowds": recording.stage.has_crowds,
        "rules": rules.ids().filter_map(rule).collect::<Vec<_>>(),
    })
}

fn write_text(text: &str, out: &mut impl Write) -> io::Result<()> {
    html_escape::encode_quoted_attribute_to_writer(text, out)
}

fn write_script(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "<script type=\"module\">")?;
    let lines = MODULES.iter().flat_map(|module| module.lines());
    for line in lines.filter(|line| !line.starts_with("import ")) {
        writeln!(out, "{line}")?;
    }
    write!(out, "</script>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_remade_page_keeps_its_data_and_loses_what_was_added() {
        let report = json!({ "verdict": "Accepted" });
        let mut html = Vec::new();
        Page { report, ..Page::blank(Lang::Ko) }.write(&mut html).unwrap();
        let page = String::from_utf8(html).unwrap();
        let forged = page.replace("</script>", "</script><script>alert(1)</script>");
        assert_eq!(remake_page(&forged, Lang::Ko), Some(page));
        assert_eq!(remake_page("<script>alert(1)</script>", Lang::Ko), None);
    }
}
