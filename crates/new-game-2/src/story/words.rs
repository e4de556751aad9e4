//! The sentences of a replay. Pieces come counted from 0, and are named from 1.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{cell_name, way_name};
use gridsim_puzzle::{Text, text};
use itertools::Itertools;

use super::Obstacle;
use crate::Piece;
use crate::model::TURN_LIMIT;

fn ids(pieces: &[usize]) -> String {
    pieces.iter().map(|piece| piece + 1).join(", ")
}

fn obstacle_name(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::Blue(pos) => {
            let cell = cell_name(pos);
            text!("blue at {cell}", "파란색 {cell} 칸")
        }
        Obstacle::Edge => Text::fixed("the edge", "격자 밖"),
    }
}

pub(super) fn bounced(piece: usize, obstacle: Obstacle, facing: Dir4) -> Text {
    let id = piece + 1;
    let obstacle = obstacle_name(obstacle);
    let way = way_name(facing);
    text!(
        "Piece {id} faces {obstacle}, so it turns round to face {way}.",
        "{id}번 말은 앞이 {obstacle}이라서 {way}으로 돌아섭니다.",
        obstacle,
        way
    )
}

pub(super) fn blocked(piece: usize, obstacle: Obstacle, pos: Pos) -> Text {
    let id = piece + 1;
    let obstacle = obstacle_name(obstacle);
    let cell = cell_name(pos);
    text!(
        "Piece {id} now faces {obstacle}, so it stays at {cell} and keeps its new facing.",
        "{id}번 말은 반대쪽도 {obstacle}이라서 바뀐 방향 그대로 {cell} 칸에 머뭅니다.",
        obstacle
    )
}

pub(super) fn lifted(piece: usize, carried: &[usize], left_behind: &[usize]) -> Text {
    let id = piece + 1;
    let above = ids(carried);
    let below = ids(left_behind);
    match (carried, left_behind) {
        (_, []) => text!(
            "Piece {id} carries what is above it: {above}.",
            "{id}번 말이 위에 있는 {above}번 말을 업습니다."
        ),
        ([], _) => text!(
            "Piece {id} is on top, and leaves {below} behind.",
            "{id}번 말은 맨 위에 있어 혼자 가고, {below}번 말은 남습니다."
        ),
        _ => text!(
            "Piece {id} carries {above}, and leaves {below} behind.",
            "{id}번 말이 위에 있는 {above}번 말을 업고, {below}번 말은 남습니다."
        ),
    }
}

pub(super) fn moved(piece: usize, now: Piece, is_red: bool, count: usize, stack: &[usize]) -> Text {
    let id = piece + 1;
    let cell = cell_name(now.pos);
    let way = way_name(now.facing);
    let all = ids(stack);
    let color =
        if is_red { Text::fixed("red", "빨간색") } else { Text::fixed("white", "흰색") };
    let result = if is_red && count > 1 {
        text!(
            ", which reverses those that moved: the stack is {all} from the bottom",
            ". 옮겨 온 말이 뒤집혀 아래부터 {all}번 순서가 됩니다"
        )
    } else if stack.len() > 1 {
        text!(": the stack is {all} from the bottom", ". 아래부터 {all}번 순서가 됩니다")
    } else {
        Text::fixed("", "")
    };
    text!(
        "Piece {id} moves {way} to {color} {cell}{result}.",
        "{id}번 말이 {way}의 {color} {cell} 칸으로 갑니다{result}.",
        way,
        color,
        result
    )
}

pub(super) fn ended(height: usize, pos: Pos, turn: u32) -> Text {
    let cell = cell_name(pos);
    text!(
        "{height} pieces are stacked at {cell}, so the game ends at once, in turn {turn}.",
        "{cell} 칸에 말이 {height}개 쌓여 {turn}턴에 게임이 바로 끝납니다."
    )
}

pub(super) fn out_of_turns() -> Text {
    text!(
        "Turn {TURN_LIMIT} is over and no four have stacked up, so the answer is -1.",
        "{TURN_LIMIT}턴을 마쳐도 말이 4개 쌓이지 않아 답은 -1입니다."
    )
}
