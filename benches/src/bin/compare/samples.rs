//! Times that were taken in pairs, one right after the other, so that noise hits both alike.

use std::fmt;

use itertools::Itertools;

/// The time to beat, then ours.
#[derive(Default)]
pub(crate) struct Samples(Vec<(f64, f64)>);

impl Samples {
    pub(crate) fn add(&mut self, theirs: f64, ours: f64) {
        self.0.push((theirs, ours));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The median ratio, with the lowest and the highest.
    pub(crate) fn ratio(&self) -> String {
        let [low, median, high] = self.spread(|(theirs, ours)| theirs / ours).map(rounded);
        format!("**{median}×** ({low}–{high})")
    }

    fn spread(&self, value: fn((f64, f64)) -> f64) -> [f64; 3] {
        let sorted = self.0.iter().copied().map(value).sorted_by(f64::total_cmp).collect_vec();
        [0, sorted.len() / 2, sorted.len() - 1].map(|place| sorted[place])
    }
}

/// Three cells of a table: both medians, and the ratio.
impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (theirs, ours) = (self.spread(|pair| pair.0)[1], self.spread(|pair| pair.1)[1]);
        write!(f, "{} | {} | {}", rounded(theirs), rounded(ours), self.ratio())
    }
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0))
}
