//! What errors and the text replay say.

use std::io;
use std::path::Path;

use grid_core::{Bounds, Pos};
use gridsim_puzzle::story::cell_name;
use gridsim_puzzle::{Text, text};

pub(crate) const NOT_A_RANGE: Text = Text::fixed(
    "write turns as 7, 3..7, 3.. or ..7",
    "턴은 7, 3..7, 3.., ..7 같은 형식으로 적어 주세요",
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
        "게임이 너무 커서 재생 시작 턴은 {farthest}턴까지만 고를 수 있습니다. \
         `--turns`를 더 앞에서 시작하거나, 답만 필요하면 `gridsim solve`를 쓰세요"
    )
}

pub(crate) const SCORE: Text = Text::fixed("Score", "점수");
pub(crate) const SCORES: Text = Text::fixed("Scores", "점수");
pub(crate) const ANSWER: Text = Text::fixed("Answer", "답");
pub(crate) const FACING: Text = Text::fixed("facing", "방향");
pub(crate) const CROWD: Text = Text::fixed("three on a cell", "같은 칸에 3명");
pub(crate) const STACK: Text = Text::fixed("stack, bottom first", "쌓인 말(왼쪽이 아래)");

pub(crate) const YOUR_PROGRAM: Text = Text::fixed("Your program", "내 프로그램");
pub(crate) const ONLY_VARIABLES: Text = Text::fixed(
    "[ ] differs. Your board has only what was read from your variables.",
    "[ ] 서로 다른 칸. 내 프로그램의 격자에는 변수에서 읽은 것만 그립니다.",
);

pub(crate) const STACK_ORDER: Text = Text::fixed("the order in a stack", "쌓인 순서");

pub(crate) fn facing_of(name: &Text) -> Text {
    text!("{name}'s facing", "{name}의 방향", name)
}

pub(crate) fn unread(names: &Text) -> Text {
    text!("Not read: {names}.", "읽지 못한 것: {names}.", names)
}

pub(crate) fn turn(number: u32) -> Text {
    text!("Turn {number}", "{number}턴")
}

pub(crate) fn before(turn: u32) -> Text {
    text!("Before turn {turn}", "{turn}턴 시작 전")
}

pub(crate) fn after(turn: u32) -> Text {
    match turn {
        0 => Text::fixed("Start", "시작"),
        _ => text!("After turn {turn}", "{turn}턴 종료 후"),
    }
}

pub(crate) fn goes_on(turn: u32) -> Text {
    text!(
        "The game goes on after turn {turn}; this is its final answer.",
        "{turn}턴이 끝난 뒤에도 게임은 계속됩니다. 아래는 끝까지 진행한 답입니다."
    )
}

pub(crate) fn cropped(shown: Bounds, board: Bounds) -> Text {
    let (top, left) = shown.top_left().to_one_based();
    let (bottom, right) = shown.bottom_right().to_one_based();
    let (rows, cols) = (board.rows(), board.cols());
    text!(
        "Cropped to rows {top}-{bottom} and columns {left}-{right} of {rows}x{cols}.",
        "{rows}x{cols} 격자에서 {top}~{bottom}행, {left}~{right}열만 표시합니다."
    )
}

pub(crate) fn out_of_view(name: &Text, from: Pos, to: Pos) -> Text {
    let [from, to] = [from, to].map(cell_name);
    text!(
        "Out of view: {name}, at {from} before the turn and {to} after it.",
        "그림 밖의 {name} 위치: 턴 시작 전 {from}, 종료 후 {to}",
        name
    )
}

pub(crate) fn left_out(count: usize, marked: usize) -> Text {
    match marked {
        0 => text!("(Events of this turn left out: {count})", "(이 턴의 이벤트 {count}개 생략)"),
        _ => text!(
            "(Events of this turn left out: {count}, with {marked} more of this rule)",
            "(이 턴의 이벤트 {count}개 생략, 그중 {marked}개는 같은 규칙)"
        ),
    }
}

pub(crate) fn cannot_write(path: Option<&Path>, error: &io::Error) -> Text {
    let path = path.unwrap_or("<stdout>".as_ref());
    text!("cannot write {path:?}: {error}", "{path:?}: 쓸 수 없습니다: {error}")
}

pub(crate) fn would_overwrite(path: &Path) -> Text {
    text!(
        "{path:?} is the input, a game or a program, so it is kept: write to another file",
        "{path:?}: 입력이나 프로그램 파일이라 덮어쓰지 않습니다. 다른 이름을 쓰세요"
    )
}
