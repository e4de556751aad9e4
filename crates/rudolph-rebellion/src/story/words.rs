//! The sentences of a replay.

use grid_core::{Dir4, Dir8, Pos};
use gridsim_puzzle::story::{cell_name, way_name};
use gridsim_puzzle::{Text, text};
use itertools::Itertools;

use super::reasons::{Aim, Step};
use crate::model::Hitter;

pub(super) const BY_ID: Text = Text::fixed(
    "The santas move by id, not in the order of the input's lines.",
    "산타는 입력 줄의 순서가 아니라 번호 순서대로 움직입니다.",
);

pub(super) fn aimed(id: usize, aim: Aim) -> Text {
    let tie = |distance, rival, larger: Text| {
        text!(
            "{id} and {rival} are both at distance {distance}, and {id} has the {larger}",
            "{id}번과 {rival}번 모두 거리가 {distance}인데, {larger} 쪽이 {id}번입니다",
            larger
        )
    };
    let why = match aim {
        Aim::Nearest { distance } => {
            text!("it is the nearest, at distance {distance}", "가장 가깝습니다(거리 {distance})")
        }
        Aim::LargerRow { distance, rival } => {
            tie(distance, rival, Text::fixed("larger row", "행이 더 큰"))
        }
        Aim::LargerColumn { distance, rival } => {
            let larger = Text::fixed("same row and the larger column", "같은 행에서 열이 더 큰");
            tie(distance, rival, larger)
        }
    };
    text!("Rudolph aims at santa {id}: {why}.", "루돌프가 {id}번 산타를 노립니다. {why}.", why)
}

pub(super) fn charged(id: usize, way: Dir8, to: Pos) -> Text {
    let cell = cell_name(to);
    let way = way_name(way);
    text!(
        "Rudolph steps {way} to {cell}, the step that ends nearest to santa {id}.",
        "루돌프가 {id}번 산타와 가장 가까워지는 {way}으로 움직여 {cell} 칸에 갑니다.",
        way
    )
}

pub(super) fn rested(id: usize, until: u32) -> Text {
    text!(
        "Santa {id} skips its move: it is stunned through turn {until}.",
        "{id}번 산타는 {until}턴까지 기절해 있어 움직이지 않습니다."
    )
}

pub(super) fn stayed(id: usize, blockers: &[usize]) -> Text {
    let ids = blockers.iter().join(", ");
    let who = match blockers {
        [_] => text!("santa {ids} is on the only cell", "칸에 {ids}번 산타가"),
        _ => text!("santas {ids} are on both cells", "두 칸에 {ids}번 산타가"),
    };
    text!(
        "Santa {id} stays: {who} nearer to Rudolph.",
        "{id}번 산타는 루돌프와 가까워지는 {who} 있어 제자리에 머뭅니다.",
        who
    )
}

pub(super) fn stepped(id: usize, way: Dir4, to: Pos, step: Step) -> Text {
    let cell = cell_name(to);
    let way = way_name(way);
    let why = match step {
        Step::Nearest { before, after } => text!(
            "its best step, from distance {before} to {after}",
            "가장 가까워지는 칸입니다(거리 {before} -> {after})"
        ),
        Step::ComesBefore { other } => {
            let other = way_name(other);
            text!(
                "{other} is as near, but {way} comes first",
                "{other}도 거리가 같지만 {way}이 먼저입니다",
                other,
                way
            )
        }
        Step::Taken { other, by } => {
            let other = way_name(other);
            text!(
                "santa {by} blocks the step {other}",
                "{other}은 {by}번 산타가 막고 있습니다",
                other
            )
        }
    };
    text!(
        "Santa {id} steps {way} to {cell}: {why}.",
        "{id}번 산타가 {way} {cell} 칸으로 갑니다. {why}.",
        way,
        why
    )
}

pub(super) fn collided(id: usize, hitter: Hitter, power: u32) -> Text {
    match hitter {
        Hitter::Rudolph => text!(
            "Rudolph hits santa {id}, which scores C = {power}.",
            "루돌프가 {id}번 산타를 들이받아, 산타가 C = {power}점을 얻습니다."
        ),
        Hitter::Santa => text!(
            "Santa {id} runs into Rudolph, and scores D = {power}.",
            "{id}번 산타가 루돌프에게 부딪혀 D = {power}점을 얻습니다."
        ),
    }
}

pub(super) fn stunned(id: usize, until: u32, was_stunned: bool) -> Text {
    if was_stunned {
        text!(
            "Santa {id} was stunned already; the count starts anew, through turn {until}.",
            "{id}번 산타는 이미 기절해 있었고, 기간을 새로 세어 {until}턴까지 기절합니다."
        )
    } else {
        text!(
            "Santa {id} is stunned through turn {until}.",
            "{id}번 산타가 {until}턴까지 기절합니다."
        )
    }
}

pub(super) fn flew(id: usize, power: u32, way: Dir8, to: Pos) -> Text {
    let cell = cell_name(to);
    let way = way_name(way);
    let plural = if power == 1 { "" } else { "s" };
    text!(
        "Santa {id} flies {power} cell{plural} {way} to {cell}.",
        "{id}번 산타가 {way}으로 {power}칸 날아가 {cell} 칸에 떨어집니다.",
        way
    )
}

pub(super) fn pushed(id: usize, way: Dir8, from: Pos, to: Pos) -> Text {
    let from = cell_name(from);
    let to = cell_name(to);
    let way = way_name(way);
    text!(
        "Santa {id} stood at {from}, so it is pushed {way} to {to}.",
        "{from} 칸에 있던 {id}번 산타가 {way}으로 밀려 {to} 칸에 갑니다.",
        way
    )
}

pub(super) fn out(id: usize, score: u32) -> Text {
    text!(
        "That is off the board: santa {id} is out, and keeps its score of {score}.",
        "격자 밖이므로 {id}번 산타는 탈락합니다. 점수 {score}점은 그대로 남습니다."
    )
}

pub(super) fn survived(count: usize) -> Text {
    match count {
        0 => {
            Text::fixed("No santa is on the board to score.", "점수를 얻을 산타가 격자에 없습니다.")
        }
        1 => Text::fixed(
            "The one santa on the board scores 1.",
            "격자에 남은 산타 1명이 1점을 얻습니다.",
        ),
        _ => text!(
            "The {count} santas on the board score 1 each.",
            "격자에 남은 산타 {count}명이 1점씩 얻습니다."
        ),
    }
}

pub(super) fn ended(board_is_empty: bool, turn: u32) -> Text {
    if board_is_empty {
        Text::fixed("The game ends: no santa is left.", "남은 산타가 없어 게임이 끝납니다.")
    } else {
        text!("The game ends: turn M = {turn} is over.", "M = {turn}턴이 지나 게임이 끝납니다.")
    }
}
