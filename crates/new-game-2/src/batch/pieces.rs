//! A move in all games at once.
//!
//! There are no stacks. A piece knows its cell and how many are above it, so the mover knows at once
//! how many it carries, and one pass over the other pieces settles the rest.

use fearless_simd::prelude::*;
use grid_core::Dir4;
use gridsim_puzzle::lanes::{Bytes, Row};

use super::around::{BLUE, RED, towards};

/// Where the piece of one number is, in every game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) cell: Row,
    pub(super) above: Row,
}

/// Which way it faces, which only its own move changes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading {
    /// What a step ahead adds to the cell.
    pub(super) step: Row,
    /// The bits of [`towards`] for the way ahead, and for both ways along its line.
    ahead: Row,
    line: Row,
}

impl Heading {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, facing: Dir4, side: usize) {
        let step = facing.offset();
        self.step.0[lane] = (step.rows * side as i32 + step.cols) as u8;
        self.ahead.0[lane] = towards(facing);
        self.line.0[lane] = towards(facing) | towards(facing.opposite());
    }

    /// Turns round where blue lies ahead. Returns the step then taken, and the colour stepped on.
    #[inline(always)]
    fn choose<S: Simd>(&mut self, simd: S, around: Bytes<S>) -> (Bytes<S>, Bytes<S>) {
        let zero = Bytes::splat(simd, 0);
        let (ahead, step) = (self.ahead.load(simd), self.step.load(simd));
        let goes_on = (around & ahead & BLUE).simd_eq(zero);
        let ahead = goes_on.select(ahead, ahead ^ self.line.load(simd));
        let step = goes_on.select(step, zero - step);
        self.ahead.store(ahead);
        self.step.store(step);
        let color = around & ahead;
        ((color & BLUE).simd_eq(zero).select(step, zero), color)
    }
}

/// Moves the first of `places`, and returns the most pieces that are then above any other one.
///
/// The mover goes last and the others move up, so the next mover is settled first, and its colours
/// can be fetched while the pass goes on. A whole turn restores the order.
#[inline(always)]
pub(super) fn move_first<S: Simd>(
    simd: S,
    places: &mut [Place],
    heading: &mut Heading,
    around: Bytes<S>,
) -> Bytes<S> {
    let zero = Bytes::splat(simd, 0);
    let (step, color) = heading.choose(simd, around);
    let (from, riders) = (places[0].cell.load(simd), places[0].above.load(simd));
    // A blocked piece "moves" to its own cell, which changes nothing.
    let (to, carried) = (from + step, riders + 1);
    let keeps_order = (color & RED).simd_eq(zero);
    let flip = keeps_order.select(zero, !zero);
    let restore = keeps_order.select(carried, zero);

    let mut most_above = zero;
    for other in 1..places.len() {
        let (cell, above) = (places[other].cell.load(simd), places[other].above.load(simd));
        let gained = cell.simd_eq(to).select(carried, zero);
        let lost = cell.simd_eq(from).select(carried, zero);
        // Only for riders is this below zero. They get back what they had or, on red, the
        // opposite: !(above - carried) is carried - 1 - above. For the rest, that is more.
        let above = above + gained - lost;
        let rides = above.cast_signed().simd_lt(0);
        let above = above.min((above ^ flip) + restore);
        places[other - 1].cell.store(rides.select(to, cell));
        places[other - 1].above.store(above);
        most_above = most_above.max(above);
    }
    let mover = &mut places[places.len() - 1];
    mover.cell.store(to);
    mover.above.store(keeps_order.select(riders, zero));
    most_above
}
