//! What this crate says about input.

use grid_core::Pos;
use gridsim_puzzle::{Quantity, Text, text};

pub(crate) static HEADER: Text = Text::fixed("the first line (N K)", "첫 줄(N K)");
pub(crate) static COLORS: Text = Text::fixed("a row of colours", "격자 한 행의 색");
pub(crate) static PIECE: Text = Text::fixed("a piece (row col d)", "말(행 열 d)");

pub(crate) static SIDE: Quantity = Quantity::new(0, Text::fixed("the side, N,", "격자 크기 N"));
pub(crate) static PIECES: Quantity =
    Quantity::new(1, Text::fixed("the number of pieces, K,", "말의 수 K"));

pub(crate) const NOT_SQUARE: Text = Text::fixed(
    "the board must be a square that starts at row 0, column 0",
    "격자는 0행 0열에서 시작하는 정사각형이어야 합니다",
);

pub(crate) fn unknown_color(code: i32) -> Text {
    text!(
        "a colour must be 0 (white), 1 (red) or 2 (blue), but is {code}",
        "칸의 색은 0(흰색), 1(빨간색), 2(파란색) 중 하나여야 하는데 {code}입니다"
    )
}

pub(crate) fn unknown_direction(code: i32) -> Text {
    text!(
        "a piece's d must be 1 (right), 2 (left), 3 (up) or 4 (down), but is {code}",
        "말의 d는 1(오른쪽), 2(왼쪽), 3(위), 4(아래) 중 하나여야 하는데 {code}입니다"
    )
}

pub(crate) fn start_is_taken(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "another piece already starts on ({row}, {col})",
        "({row}, {col}) 칸에서는 이미 다른 말이 시작합니다"
    )
}
