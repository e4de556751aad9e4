//! What errors and the text replay say.

use grid_core::Bounds;
use gridsim_puzzle::{Text, text};

pub(crate) const NOT_A_RANGE: Text = Text::fixed(
    "write turns as 7, 3..7, 3.. or ..7",
    "턴은 7, 3..7, 3.., ..7 가운데 한 가지 꼴로 적어 주세요",
);

pub(crate) fn backwards(first: u32, last: u32) -> Text {
    text!(
        "the turns run backwards: write {last}..{first}",
        "턴 범위가 거꾸로입니다. {last}..{first}처럼 적어 주세요"
    )
}

pub(crate) fn past_the_end(first: u32, end: u32) -> Text {
    text!(
        "there is no turn {first}: this game ends in turn {end}",
        "{first}턴은 없습니다. 이 게임은 {end}턴에 끝납니다"
    )
}

pub(crate) fn board_too_large(bounds: Bounds, most: usize) -> Text {
    let (rows, cols) = (bounds.rows(), bounds.cols());
    text!(
        "a board of {rows}x{cols} is too large to replay (at most {most}x{most}); \
         use a smaller game, or `gridsim solve` for the answer alone",
        "{rows}x{cols} 격자는 너무 커서 재생할 수 없습니다(최대 {most}x{most}). \
         더 작은 게임을 쓰거나, 답만 필요하면 `gridsim solve`를 쓰세요"
    )
}

pub(crate) fn too_long(first: u32, last: u32) -> Text {
    text!(
        "this replay would be too long; pick fewer turns, such as `--turns {first}..{last}`",
        "재생할 내용이 너무 많습니다. `--turns {first}..{last}`처럼 턴 범위를 줄여 주세요"
    )
}

pub(crate) fn too_far(farthest: usize) -> Text {
    text!(
        "a game this crowded cannot be replayed from later than turn {farthest}; \
         start `--turns` earlier, or use `gridsim solve` for the answer alone",
        "이만큼 붐비는 게임은 {farthest}턴보다 뒤에서 재생을 시작할 수 없습니다. \
         `--turns`를 더 앞에서 시작하거나, 답만 필요하면 `gridsim solve`를 쓰세요"
    )
}

pub(crate) const SCORE: Text = Text::fixed("Score", "점수");
pub(crate) const SCORES: Text = Text::fixed("Scores", "점수");
pub(crate) const ANSWER: Text = Text::fixed("Answer", "답");
pub(crate) const FACING: Text = Text::fixed("facing", "방향");
pub(crate) const CROWD: Text = Text::fixed("three on a cell", "한 칸에 셋");
pub(crate) const STACK: Text = Text::fixed("stack, bottom first", "더미(아래부터)");

pub(crate) fn turn(number: u32) -> Text {
    text!("Turn {number}", "{number}턴")
}

pub(crate) fn before(turn: u32) -> Text {
    text!("Before turn {turn}", "{turn}턴 전")
}

pub(crate) fn after(turn: u32) -> Text {
    match turn {
        0 => Text::fixed("Start", "시작"),
        _ => text!("After turn {turn}", "{turn}턴 후"),
    }
}

pub(crate) fn goes_on(turn: u32) -> Text {
    text!(
        "The game goes on after turn {turn}; this is its final answer.",
        "게임은 {turn}턴 뒤에도 이어집니다. 아래는 끝까지 진행한 답입니다."
    )
}

pub(crate) fn cropped(shown: Bounds, board: Bounds) -> Text {
    let ((top, left), (bottom, right)) =
        (shown.top_left().to_one_based(), shown.bottom_right().to_one_based());
    let (rows, cols) = (board.rows(), board.cols());
    text!(
        "Cropped to rows {top}-{bottom} and columns {left}-{right} of {rows}x{cols}.",
        "{rows}x{cols} 격자에서 {top}-{bottom}행, {left}-{right}열만 보여 줍니다."
    )
}

pub(crate) fn left_out(count: usize) -> Text {
    text!("(Events of this turn left out: {count})", "(이 턴의 이벤트 {count}개 생략)")
}
