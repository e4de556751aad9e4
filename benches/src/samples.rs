//! Times that were taken in pairs, one right after the other, so that noise hits both alike.

use std::fmt;

use itertools::Itertools;

/// How many pairs are taken.
pub const ROUNDS: usize = 11;

/// The time to beat, then ours.
#[derive(Default)]
pub struct Samples(Vec<(f64, f64)>);

impl Samples {
    /// Adds a round.
    pub fn add(&mut self, theirs: f64, ours: f64) {
        self.0.push((theirs, ours));
    }

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.0.len()
    }

    /// The median ratio, with the lowest and the highest.
    pub fn ratio(&self) -> String {
        let [low, median, high] = self.spread(|theirs, ours| theirs / ours).map(rounded);
        format!("**{median}×** ({low}–{high})")
    }

    /// The least, the median and the greatest `value` of a round, of which there must be one.
    pub fn spread(&self, value: impl Fn(f64, f64) -> f64) -> [f64; 3] {
        let values = self.0.iter().map(|&(theirs, ours)| value(theirs, ours));
        let sorted = values.sorted_by(f64::total_cmp).collect_vec();
        [0, sorted.len() / 2, sorted.len() - 1].map(|place| sorted[place])
    }
}

/// Three cells of a table: both medians, and the ratio.
impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (theirs, ours) = (self.spread(|theirs, _| theirs)[1], self.spread(|_, ours| ours)[1]);
        write!(f, "{} | {} | {}", rounded(theirs), rounded(ours), self.ratio())
    }
}

/// With no more decimals than the noise leaves meaning to.
pub fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0) + usize::from(value < 1.0))
}
