//! Why the model chose as it did, read off the board just after the choice.

use grid_core::{Dir4, Pos};

use crate::Model;

/// Why Rudolph aims at a santa. Rivals are ids, counted from 1.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    Nearest { distance: usize },
    LargerRow { distance: usize, rival: usize },
    LargerColumn { distance: usize, rival: usize },
}

/// Why a santa steps one way.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Nearest { before: usize, after: usize },
    ComesBefore { other: Dir4 },
    Taken { other: Dir4, by: usize },
}

pub(super) fn aim(model: &Model, santa: usize, pos: Pos) -> Aim {
    let distance = pos.distance_squared(model.rudolph);
    let as_near = |&(other, at): &(usize, Pos)| {
        other != santa && at.distance_squared(model.rudolph) == distance
    };
    match model.on_board().filter(as_near).max_by_key(|&(_, at)| at) {
        None => Aim::Nearest { distance },
        Some((rival, at)) if at.row < pos.row => Aim::LargerRow { distance, rival: rival + 1 },
        Some((rival, _)) => Aim::LargerColumn { distance, rival: rival + 1 },
    }
}

/// At most two steps bring a santa nearer, one along each axis, so a step has at most one rival.
pub(super) fn step(model: &Model, from: Pos, way: Dir4) -> Step {
    let distance = |pos: Pos| pos.distance_squared(model.rudolph);
    let after = distance(from + way);
    let is_rival = |&other: &Dir4| other != way && distance(from + other) <= after;
    let Some(other) = model.ways_nearer(from).find(is_rival) else {
        return Step::Nearest { before: distance(from), after };
    };
    match model.board[from + other] {
        Some(santa) => Step::Taken { other, by: santa + 1 },
        None => Step::ComesBefore { other },
    }
}

/// The ids of the santas on the cells that are nearer to Rudolph than `pos`.
pub(super) fn blockers(model: &Model, pos: Pos) -> Vec<usize> {
    model.ways_nearer(pos).filter_map(|way| model.board[pos + way]).map(|santa| santa + 1).collect()
}
