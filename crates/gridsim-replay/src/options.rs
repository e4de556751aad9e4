//! What to replay, and how.

use std::num::NonZeroU32;

use gridsim_puzzle::Lang;

use crate::Turns;

/// The form of a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Format {
    /// Boards in ASCII, with events and scores.
    #[default]
    Text,
    /// One JSON object a line: the start, then each turn.
    Json,
    /// A web page that needs no other file and no network.
    Html,
}

impl Format {
    /// What the command line calls them.
    pub const NAMES: [&str; 3] = ["text", "json", "html"];

    /// The one of that name, or that files with that ending have; otherwise text.
    pub fn named(name: &str) -> Self {
        match name {
            "html" | "htm" => Self::Html,
            "json" | "jsonl" | "ndjson" => Self::Json,
            _ => Self::Text,
        }
    }
}

/// How to replay a game. Start from the default, which is all of it as English text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The form.
    pub format: Format,
    /// The language of the sentences.
    pub lang: Lang,
    /// The turns to show.
    pub turns: Turns,
    /// For text: the terminal's columns. Wider boards are cropped to the action, and sentences
    /// wrapped. With `None` nothing is, so that the text can be diffed.
    pub width: Option<usize>,
    /// For a page: what to call the game, such as its file's name.
    pub title: Option<String>,
    /// For a page: the game's place in a batch, which follows the title.
    pub game: Option<NonZeroU32>,
}
