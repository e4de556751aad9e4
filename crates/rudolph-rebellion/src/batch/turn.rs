//! A turn of all games at once.

use fearless_simd::prelude::*;
use gridsim_puzzle::lanes::{Bytes, Mask, Row};

use super::cells::{Cells, Places, all_ones, magnitude};
use super::target::{Distances, aim};

/// One santa of every game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub(super) place: Places,
    /// How many of its moves it has yet to skip.
    pub(super) stun: Row,
    /// What it has scored in this round.
    pub(super) points: Row,
    /// From Rudolph, while he aims.
    pub(super) distance: Distances,
}

/// What stays the same through a game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    /// The board's last row and column.
    pub(super) edge: Row,
    pub(super) rudolphs_power: Row,
    pub(super) santas_power: Row,
}

/// Only the lanes that are `scoring` get points: a game plays on past its end unharmed.
#[inline(always)]
pub(super) fn play_turn<S: Simd>(
    simd: S,
    rules: &Rules,
    rudolph: &mut Places,
    slots: &mut [Slot],
    scoring: Mask<S>,
) {
    let scoring = all_ones(scoring);
    let now_at = move_rudolph(simd, rules, rudolph.load(simd), slots, scoring);
    rudolph.store(now_at);
    for mover in 0..slots.len() {
        move_santa(simd, rules, now_at, slots, mover, scoring);
    }
    for slot in slots {
        let survives = all_ones(slot.place.are_on_board(simd));
        slot.points.store(slot.points.load(simd) + (survives & scoring & 1));
    }
}

#[inline(always)]
fn move_rudolph<S: Simd>(
    simd: S,
    rules: &Rules,
    from: Cells<S>,
    slots: &mut [Slot],
    scoring: Bytes<S>,
) -> Cells<S> {
    let (edge, power) = (rules.edge.load(simd), rules.rudolphs_power.load(simd));
    let (step, hits) = aim(simd, from, slots);
    // With no santa left his step means nothing, but it must not take him to those that are out.
    let to = from.plus(step);
    let to = Cells { row: to.row.min(edge), col: to.col.min(edge) };
    if hits.any_true() {
        let landing = to.plus(step.times(power));
        push_chain(simd, slots, landing, step, edge, hits & is_taken(simd, slots, landing));
        let landing = landing.or_out(edge);
        for slot in slots {
            let is_hit = slot.place.load(simd).equals(to);
            slot.place.store_where(is_hit, landing);
            slot.stun.store_where(is_hit, Bytes::splat(simd, 2));
            slot.points.store(slot.points.load(simd) + (power & scoring & all_ones(is_hit)));
        }
    }
    to
}

/// A santa has two steps that may bring it nearer: one up or down, and one sideways. A step that
/// does not, and both of a santa that is stunned or out, are to its own cell.
#[inline(always)]
fn move_santa<S: Simd>(
    simd: S,
    rules: &Rules,
    rudolph: Cells<S>,
    slots: &mut [Slot],
    mover: usize,
    scoring: Bytes<S>,
) {
    let power = rules.santas_power.load(simd);
    let slot = &mut slots[mover];
    let (from, stun) = (slot.place.load(simd), slot.stun.load(simd));
    let is_awake = all_ones(stun.simd_eq(0) & slot.place.are_on_board(simd));
    let toward = rudolph.minus(from);
    let toward = Cells { row: toward.row & is_awake, col: toward.col & is_awake };
    let (rows, cols) = (magnitude(toward.row), magnitude(toward.col));
    let hits = (rows + cols).simd_eq(1);
    let flight = power & all_ones(hits);
    slot.stun.store(stun.saturating_sub(1) - all_ones(hits));
    slot.points.store(slot.points.load(simd) + (flight & scoring));

    // Ties go up, right, down, left: upright, unless that is down and sideways is right.
    let wins_tie = all_ones((toward.row | toward.col).cast_signed().simd_lt(0));
    let is_upright = all_ones((rows - wins_tie).cast_signed().simd_gt(cols.cast_signed()));
    let step = toward.signum();
    let best_step = Cells { row: step.row & is_upright, col: step.col & !is_upright };
    // One that steps onto Rudolph flies back from there, so it asks about its landing instead.
    let best = from.plus(best_step).minus(step.times(flight));
    let second = from.plus(step).minus(best_step);
    let [best_is_taken, second_is_taken] = are_taken(simd, slots, [best, second]);

    let edge = rules.edge.load(simd);
    let otherwise = from.or_else(second_is_taken, second);
    let to = otherwise.or_else(best_is_taken & !hits, best.or_out(edge));
    // With a power of 1 it lands where it stood.
    let pushes = best_is_taken & flight.cast_signed().simd_gt(1);
    if pushes.any_true() {
        push_chain(simd, slots, best, from.minus(rudolph), edge, pushes);
    }
    slots[mover].place.store(to);
}

/// In the lanes where a santa `stands` on `first`, pushes it and those behind it one `step` on.
#[inline(always)]
fn push_chain<S: Simd>(
    simd: S,
    slots: &mut [Slot],
    first: Cells<S>,
    step: Cells<S>,
    edge: Bytes<S>,
    mut stands: Mask<S>,
) {
    let mut free = first;
    while stands.any_true() {
        free = free.plus(step).or_else(stands, free);
        stands &= is_taken(simd, slots, free);
    }
    // From the far end, so that no two ever share a cell.
    while !free.equals(first).all_true() {
        let is_done = free.equals(first);
        let (from, to) = (free.minus(step), free.or_out(edge));
        // No santa has a row of 255.
        let wanted = Cells { row: from.row | all_ones(is_done), ..from };
        for slot in slots.iter_mut() {
            slot.place.store_where(slot.place.load(simd).equals(wanted), to);
        }
        free = free.or_else(is_done, from);
    }
}

#[inline(always)]
fn is_taken<S: Simd>(simd: S, slots: &[Slot], cell: Cells<S>) -> Mask<S> {
    let [is_taken] = are_taken(simd, slots, [cell]);
    is_taken
}

/// Most of a turn's time is spent here.
#[inline(always)]
fn are_taken<S: Simd, const N: usize>(
    simd: S,
    slots: &[Slot],
    cells: [Cells<S>; N],
) -> [Mask<S>; N] {
    let mut least = [Bytes::splat(simd, u8::MAX); N];
    for slot in slots {
        let santa = slot.place.load(simd);
        for nth in 0..N {
            least[nth] = least[nth].min(santa.differences(cells[nth]));
        }
    }
    let mut are_taken = [Mask::splat(simd, false); N];
    for nth in 0..N {
        are_taken[nth] = least[nth].simd_eq(0);
    }
    are_taken
}
