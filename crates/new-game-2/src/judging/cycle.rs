//! Most games that never end soon go round in a short cycle, and need not be played to the limit.

use crate::{Model, Piece};

/// Compares each turn with a landmark, which moves on at every power of two.
#[derive(Default)]
pub(super) struct Cycle {
    /// Each piece, with its level in its stack.
    landmark: Vec<(Piece, usize)>,
    pub(super) laps: u32,
}

impl Cycle {
    /// Call it once in every turn, at the same point.
    pub(super) fn watch(&mut self, model: &Model) {
        let pieces = || model.pieces().enumerate().map(|(number, it)| (it, model.level(number)));
        if pieces().eq(self.landmark.iter().copied()) {
            self.laps += 1;
        } else if self.laps == 0 && model.turn.is_power_of_two() {
            self.landmark = pieces().collect();
        }
    }
}
