//! What this crate says about input.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::{Quantity, Text, text};

pub(crate) static HEADER: Text = Text::fixed("the first line (n m h k)", "첫 줄(n m h k)");
pub(crate) static RUNNER: Text = Text::fixed("a runner (row col d)", "도망자(행 열 d)");
pub(crate) static TREE: Text = Text::fixed("a tree (row col)", "나무(행 열)");

pub(crate) static SIDE: Quantity = Quantity::new(0, Text::fixed("the side, n,", "격자 크기 n"));
pub(crate) static RUNNERS: Quantity =
    Quantity::new(1, Text::fixed("the number of runners, m,", "도망자 수 m"));
pub(crate) static TREES: Quantity =
    Quantity::new(2, Text::fixed("the number of trees, h,", "나무 수 h"));
pub(crate) static TURNS: Quantity =
    Quantity::new(3, Text::fixed("the number of turns, k,", "턴 수 k"));

pub(crate) fn even_side(side: u32) -> Text {
    text!(
        "the side, n, must be odd, so that there is a centre, but is {side}",
        "격자 크기 n: 정중앙이 있으려면 홀수여야 하는데 {side}입니다"
    )
}

pub(crate) fn unknown_direction(code: i32) -> Text {
    text!(
        "a runner's d must be 1 (right) or 2 (down), but is {code}",
        "도망자의 d는 1(오른쪽) 또는 2(아래쪽)여야 하는데 {code}입니다"
    )
}

pub(crate) fn starts_backwards(facing: Dir4) -> Text {
    text!(
        "a runner must start facing right or down, not {facing:?}",
        "도망자는 오른쪽이나 아래쪽을 보고 시작해야 하는데 {facing:?}입니다"
    )
}

pub(crate) fn starts_at_centre(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "a runner cannot start at the centre, ({row}, {col}): the seeker does",
        "도망자는 정중앙 ({row}, {col}) 칸에서 시작할 수 없습니다. 술래의 자리입니다"
    )
}

pub(crate) fn start_is_taken(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "another runner already starts on ({row}, {col})",
        "({row}, {col}) 칸에서는 이미 다른 도망자가 시작합니다"
    )
}

pub(crate) fn repeated_tree(pos: Pos) -> Text {
    let (row, col) = pos.to_one_based();
    text!(
        "the tree on ({row}, {col}) is given twice; in the contest all trees are distinct",
        "({row}, {col}) 칸의 나무가 두 번 나옵니다. 대회에서는 나무의 위치가 모두 다릅니다"
    )
}
