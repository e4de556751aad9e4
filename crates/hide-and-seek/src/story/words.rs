//! The sentences of a replay. Runners are numbered from 1, in the order of the input.

use grid_core::{Dir4, Pos};
use gridsim_puzzle::story::{cell_name, way_name};
use gridsim_puzzle::{Text, text};
use itertools::Itertools;

use crate::model::{RANGE, SIGHT};
use crate::{Runner, Seeker};

pub(super) fn in_range(count: usize, seeker: Pos) -> Text {
    let cell = cell_name(seeker);
    let who = match count {
        0 => Text::fixed("No runner is", "도망자가 없어 아무도 움직이지 않습니다"),
        1 => Text::fixed("1 runner is", "도망자는 1명입니다"),
        _ => text!("{count} runners are", "도망자는 {count}명입니다"),
    };
    text!(
        "{who} within distance {RANGE} of the seeker at {cell}.",
        "{cell} 칸의 술래와 거리가 {RANGE} 이하인 {who}.",
        who
    )
}

pub(super) fn bounced(id: usize, now: Runner) -> Text {
    let cell = cell_name(now.pos);
    let way = way_name(now.facing);
    text!(
        "Runner {id} faces the edge at {cell}, so it turns round to face {way}.",
        "{id}번 도망자가 {cell} 칸에서 격자 바깥을 보고 있어 {way}으로 돌아섭니다.",
        way
    )
}

pub(super) fn set_off(id: usize, now: Runner) -> Text {
    let cell = cell_name(now.pos);
    let way = way_name(now.facing);
    text!(
        "Runner {id} starts facing {way}, and runs to {cell}.",
        "{id}번 도망자가 처음 방향인 {way}으로 움직여 {cell} 칸에 갑니다.",
        way
    )
}

pub(super) fn ran(id: usize, distance: usize, now: Runner) -> Text {
    let cell = cell_name(now.pos);
    let way = way_name(now.facing);
    text!(
        "Runner {id}, at distance {distance}, runs {way} to {cell}.",
        "{id}번 도망자(거리 {distance})가 {way}으로 움직여 {cell} 칸에 갑니다.",
        way
    )
}

pub(super) fn blocked(id: usize, now: Runner) -> Text {
    let cell = cell_name(now.pos);
    text!(
        "Runner {id} stays at {cell}: the seeker is on the cell ahead.",
        "{id}번 도망자는 앞 칸에 술래가 있어 {cell} 칸에 머뭅니다."
    )
}

pub(super) fn shared(runners: &[usize], pos: Pos) -> Text {
    let ids = runners.iter().map(|index| index + 1).join(", ");
    let cell = cell_name(pos);
    text!("Runners {ids} now share {cell}.", "{ids}번 도망자가 {cell} 칸에 함께 있습니다.")
}

pub(super) fn walked_out(before: Seeker, now: Seeker) -> Text {
    let step = step(before, now);
    text!("The seeker {step}.", "술래가 {step}.", step)
}

pub(super) fn walked_back(before: Seeker, now: Seeker) -> Text {
    let step = step(before, now);
    text!("On its way back, the seeker {step}.", "술래가 되돌아가는 길에 {step}.", step)
}

pub(super) fn turned_back(before: Seeker, now: Seeker) -> Text {
    let step = step(before, now);
    text!("The spiral ends: the seeker {step}.", "나선의 끝입니다. 술래가 {step}.", step)
}

pub(super) fn restarted(before: Seeker, now: Seeker) -> Text {
    let step = step(before, now);
    text!("The lap ends: the seeker {step}.", "한 바퀴가 끝납니다. 술래가 {step}.", step)
}

fn step(before: Seeker, now: Seeker) -> Text {
    let cell = cell_name(now.pos);
    let way = way_name(before.facing);
    let next = way_name(now.facing);
    if before.facing == now.facing {
        return text!("steps {way} to {cell}", "{way}으로 움직여 {cell} 칸에 갑니다", way);
    }
    text!(
        "steps {way} to {cell}, and at once faces {next}",
        "{way}으로 움직여 {cell} 칸에 가고, 곧바로 {next}을 봅니다",
        way,
        next
    )
}

pub(super) fn looked(facing: Dir4, seen: &[Pos]) -> Text {
    let cells = seen.iter().map(|&pos| cell_name(pos)).join(", ");
    let way = way_name(facing);
    let edge = if seen.len() < SIGHT {
        Text::fixed(", up to the edge", " 격자 끝까지")
    } else {
        Text::fixed("", "")
    };
    text!(
        "The seeker looks {way} at {cells}{edge}.",
        "술래가 {way}으로{edge} {cells} 칸을 봅니다.",
        way,
        edge
    )
}

pub(super) fn hid(id: usize, pos: Pos) -> Text {
    let cell = cell_name(pos);
    text!(
        "The tree at {cell} hides runner {id}.",
        "{id}번 도망자는 {cell} 칸의 나무에 가려 잡히지 않습니다."
    )
}

pub(super) fn caught(id: usize, pos: Pos, turn: u32, score: u64) -> Text {
    let cell = cell_name(pos);
    text!(
        "Runner {id} is caught at {cell}: the score rises by {turn}, the turn's number, to {score}.",
        "{id}번 도망자가 {cell} 칸에서 잡힙니다. 턴 번호만큼 {turn}점을 얻어 {score}점이 됩니다."
    )
}
