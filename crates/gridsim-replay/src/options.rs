//! What to replay, and how.

use gridsim_puzzle::Lang;

use crate::Turns;

/// The form of a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Boards in ASCII, with events and scores.
    #[default]
    Text,
    /// One JSON object a line: the start, then each turn.
    Json,
    /// A web page that needs no other file and no network.
    Html,
}

/// How to replay a game. Start from the default, which is all of it as English text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    /// For a page: the turn that it opens at, or the nearest that it holds.
    pub open_at: Option<u32>,
    /// For a page: lines of plain text to show on top.
    pub finding: Option<String>,
}
