//! Words that every problem's sentences need.

use grid_core::{Dir8, Pos};

use crate::Text;

/// A cell as the input writes it, counted from 1: `(2, 3)`.
///
/// The Korean particle after it would depend on its last digit, so follow it with `칸`.
pub fn cell_name(pos: Pos) -> String {
    (pos + (1, 1)).to_string()
}

/// A direction. The Korean always ends in a consonant, so it takes `으로`, `을` and `이`.
pub fn way_name(way: impl Into<Dir8>) -> Text {
    match way.into() {
        Dir8::Up => Text::fixed("up", "위쪽"),
        Dir8::UpRight => Text::fixed("up-right", "오른쪽 위 방향"),
        Dir8::Right => Text::fixed("right", "오른쪽"),
        Dir8::DownRight => Text::fixed("down-right", "오른쪽 아래 방향"),
        Dir8::Down => Text::fixed("down", "아래쪽"),
        Dir8::DownLeft => Text::fixed("down-left", "왼쪽 아래 방향"),
        Dir8::Left => Text::fixed("left", "왼쪽"),
        Dir8::UpLeft => Text::fixed("up-left", "왼쪽 위 방향"),
    }
}
