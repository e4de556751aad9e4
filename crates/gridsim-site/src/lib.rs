//! What the site's workers call. Results are JSON, as `web/messages.js` describes it.

mod judging;
mod link;
mod problems;
mod python;
mod solving;
mod words;

use gridsim_puzzle::Lang;
use wasm_bindgen::prelude::*;

use crate::python::Interpreter;

/// Solves the games in `text`, and makes the replay of the one numbered `pick`.
#[wasm_bindgen]
pub fn solve(problem: &str, text: &str, pick: u32, lang: &str) -> Option<String> {
    let lang = lang_named(lang);
    let solved = (problems::named(problem)?.solve)(text, pick, lang);
    let refusal = |error| solving::refusal(&error, problems::of_text(text), lang);
    Some(solved.unwrap_or_else(refusal).to_string())
}

/// Judges a Python source, which `interpreter` runs.
#[wasm_bindgen]
pub fn judge(problem: &str, source: &str, interpreter: &Interpreter) -> Option<String> {
    Some(judging::judge(problems::named(problem)?.for_the_judge, source, interpreter).to_string())
}

/// A report's page, rid of whatever the judged code may have put into it.
#[wasm_bindgen]
pub fn remake(page: &str, lang: &str) -> Option<String> {
    gridsim_replay::remake_page(page, lang_named(lang))
}

/// The game in a link, unless that is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &str) -> Option<String> {
    link::unpack(packed)
}

fn lang_named(code: &str) -> Lang {
    if code == "ko" { Lang::Ko } else { Lang::En }
}
