//! How often something happens, and whether luck can explain that.

use crate::tuning::LUCK;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rate {
    pub(crate) hits: usize,
    pub(crate) tries: usize,
}

impl Rate {
    pub(crate) fn count(&mut self, is_a_hit: bool) {
        self.hits += usize::from(is_a_hit);
        self.tries += 1;
    }

    /// Whether luck would seldom give so many hits at the `usual` rate.
    pub(crate) fn is_clearly_above(self, usual: Self) -> bool {
        // With one more of each outcome, so that a few games prove nothing.
        let chance = (usual.hits + 1) as f64 / (usual.tries + 2) as f64;
        let exactly = |hits: usize| {
            let misses = self.tries - hits;
            let orders: f64 = (1..=hits).map(|nth| (misses + nth) as f64 / nth as f64).product();
            orders * chance.powi(hits as i32) * (1.0 - chance).powi(misses as i32)
        };
        (self.hits..=self.tries).map(exactly).sum::<f64>() < LUCK
    }
}
