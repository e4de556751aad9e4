//! What this crate says about input.

use grid_core::Pos;
use gridsim_puzzle::{Quantity, Text, text};

pub(crate) static HEADER: Text = Text::fixed("the first line (N M P C D)", "첫 줄(N M P C D)");
pub(crate) static RUDOLPH: Text = Text::fixed("Rudolph (row col)", "루돌프(행 열)");
pub(crate) static SANTA: Text = Text::fixed("a santa (id row col)", "산타(번호 행 열)");

pub(crate) static SIDE: Quantity = Quantity::new(0, Text::fixed("the side, N,", "격자 크기 N"));
pub(crate) static TURNS: Quantity =
    Quantity::new(1, Text::fixed("the number of turns, M,", "턴 수 M"));
pub(crate) static SANTAS: Quantity =
    Quantity::new(2, Text::fixed("the number of santas, P,", "산타 수 P"));
pub(crate) static RUDOLPH_POWER: Quantity =
    Quantity::new(3, Text::fixed("Rudolph's power, C,", "루돌프의 힘 C"));
pub(crate) static SANTA_POWER: Quantity =
    Quantity::new(4, Text::fixed("the santas' power, D,", "산타의 힘 D"));
pub(crate) static ID: Quantity = Quantity::new(0, Text::fixed("a santa's id", "산타 번호"));

pub(crate) fn repeated_id(id: u32, count: usize) -> Text {
    text!(
        "santa {id} is given twice: the ids are 1 to {count}, each once",
        "{id}번 산타가 두 번 나옵니다. 번호는 1부터 {count}까지 한 번씩 나와야 합니다"
    )
}

pub(crate) fn starts_on_rudolph(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "Rudolph already starts on ({row}, {col})",
        "({row}, {col}) 칸에서는 이미 루돌프가 시작합니다"
    )
}

pub(crate) fn start_is_taken(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "another santa already starts on ({row}, {col})",
        "({row}, {col}) 칸에서는 이미 다른 산타가 시작합니다"
    )
}
