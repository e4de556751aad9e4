//! Brent's method: a lane remembers its state, and looks for it for half its age again.

use fearless_simd::prelude::*;
use gridsim_puzzle::lanes::{Bytes, Mask, Row};

use super::cells::{OUT, Places};
use super::group::Scores;
use super::turn::Slot;

/// A game's state at the end of an earlier round.
#[derive(Debug)]
pub(super) struct Earlier {
    rudolph: Places,
    santas: Vec<(Places, Row)>,
    pub(super) scores: Vec<Scores>,
    pub(super) rounds_left: Row,
    /// Rounds since the game came into its lane.
    age: Row,
    /// The age at which the state is next remembered.
    renewal: Row,
}

impl Earlier {
    pub(super) fn new(slots: usize) -> Self {
        Self {
            rudolph: Places::default(),
            santas: vec![Default::default(); slots],
            scores: vec![Scores::default(); slots],
            rounds_left: Row::default(),
            age: Row::default(),
            renewal: Row::default(),
        }
    }

    #[inline]
    pub(super) fn forget(&mut self, lane: usize) {
        // Rudolph is never there, so nothing repeats until the first renewal.
        self.rudolph.row.0[lane] = OUT;
        self.age.0[lane] = 0;
        self.renewal.0[lane] = 2;
    }

    #[inline(always)]
    pub(super) fn is_repeated<S: Simd>(
        &self,
        simd: S,
        rudolph: &Places,
        slots: &[Slot],
    ) -> Mask<S> {
        let mut differences = rudolph.load(simd).differences(self.rudolph.load(simd));
        for (slot, (place, stun)) in slots.iter().zip(&self.santas) {
            differences |= slot.place.load(simd).differences(place.load(simd));
            differences |= slot.stun.load(simd) ^ stun.load(simd);
        }
        differences.simd_eq(0)
    }

    /// Counts a round, and remembers this state in the lanes whose time has come.
    #[inline(always)]
    pub(super) fn renew<S: Simd>(
        &mut self,
        rudolph: &Places,
        slots: &[Slot],
        scores: &[Scores],
        rounds_left: Bytes<S>,
    ) {
        let simd = rounds_left.simd;
        let age = self.age.load(simd) + 1;
        self.age.store(age);
        let renews = age.simd_eq(self.renewal.load(simd));
        if !renews.any_true() {
            return;
        }
        self.renewal.store_where(renews, age.saturating_add((age >> 1) + 4));
        self.rounds_left.store_where(renews, rounds_left);
        self.rudolph.store_where(renews, rudolph.load(simd));
        for (slot, (place, stun)) in slots.iter().zip(&mut self.santas) {
            place.store_where(renews, slot.place.load(simd));
            stun.store_where(renews, slot.stun.load(simd));
        }
        for (now, earlier) in scores.iter().zip(&mut self.scores) {
            earlier.low.store_where(renews, now.low.load(simd));
            earlier.high.store_where(renews, now.high.load(simd));
        }
    }
}
