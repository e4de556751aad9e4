//! A count of games that failed and games that passed.

/// How many games failed, and how many passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// Those that failed.
    pub failed: usize,
    /// Those that passed.
    pub passed: usize,
}

impl Tally {
    /// Both together.
    pub fn games(self) -> usize {
        self.failed + self.passed
    }

    pub(crate) fn of(failures: impl IntoIterator<Item = bool>) -> Self {
        let mut tally = Self::default();
        failures.into_iter().for_each(|failed| tally.count(failed));
        tally
    }

    pub(crate) fn count(&mut self, failed: bool) {
        *(if failed { &mut self.failed } else { &mut self.passed }) += 1;
    }

    pub(crate) fn rate(self) -> f64 {
        self.failed as f64 / self.games().max(1) as f64
    }

    /// The log of the chance of these outcomes, if every rate of failure is as likely as another.
    pub(crate) fn log_chance(self) -> f64 {
        let orders = (1..=self.failed).map(|nth| ((self.passed + nth) as f64 / nth as f64).ln());
        -orders.sum::<f64>() - (self.games() as f64 + 1.0).ln()
    }
}
