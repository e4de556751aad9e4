//! The replay as one web page: the files of `page/` round the JSON replay.
//!
//! The JSON is gzipped, since a contest game's can pass 10 MB, and so no text in it can be taken
//! for markup either. All other text is escaped as it is put in.

mod words;

use std::io::{self, BufWriter, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

use crate::recording::Recording;
use crate::{Options, json};

const TEMPLATE: &str = include_str!("../page/index.html");
const STYLE: &str = include_str!("../page/style.css");
/// Each after the modules that it imports, so that they also run as one.
const MODULES: [&str; 11] = [
    include_str!("../page/dom.js"),
    include_str!("../page/data.js"),
    include_str!("../page/timeline.js"),
    include_str!("../page/shapes.js"),
    include_str!("../page/actors.js"),
    include_str!("../page/camera.js"),
    include_str!("../page/board.js"),
    include_str!("../page/panels.js"),
    include_str!("../page/events.js"),
    include_str!("../page/player.js"),
    include_str!("../page/main.js"),
];

pub(crate) fn write(
    recording: &Recording,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let lang = options.lang;
    for piece in TEMPLATE.split("{{") {
        let Some((slot, rest)) = piece.split_once("}}") else {
            out.write_all(piece.as_bytes())?;
            continue;
        };
        match slot {
            "style" => write!(out, "<style>\n{STYLE}</style>")?,
            "script" => write_script(out)?,
            "data" => write_data(recording, options, out)?,
            "lang" => write!(out, "{}", json::lang_code(lang))?,
            "name" => write_text(recording.name.get(lang), out)?,
            "title" => write_text(options.title.as_deref().unwrap_or_default(), out)?,
            "finding" => write_text(options.finding.as_deref().unwrap_or_default().trim(), out)?,
            label => write_text(words::label(label, lang), out)?,
        }
        out.write_all(rest.as_bytes())?;
    }
    Ok(())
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

/// A line of what only the page needs, then the lines of the JSON replay.
fn write_data(recording: &Recording, options: &Options, out: &mut impl Write) -> io::Result<()> {
    let rules = recording.rules;
    let lang = options.lang;
    let rule = |id| Some(json!({ "id": id, "text": rules.rule(id)?.get(lang) }));
    let settings = json!({
        "openAt": options.open_at,
        "answer": recording.answer,
        "hasCrowds": recording.stage.has_crowds,
        "rules": rules.ids().filter_map(rule).collect::<Vec<_>>(),
        "words": words::for_script(lang),
    });
    let mut lines =
        BufWriter::with_capacity(1 << 16, GzEncoder::new(Vec::new(), Compression::new(2)));
    json::write_line(&settings, &mut lines)?;
    json::write(recording, lang, &mut lines)?;
    let mut base64 = EncoderWriter::new(out, &STANDARD);
    base64.write_all(&lines.into_inner()?.finish()?)?;
    base64.finish().map(drop)
}
