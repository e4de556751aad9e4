//! What a stage may spend.

use std::time::Duration;

use crate::runs::outcome::Outcome;
use crate::tuning::{EXTRA_TIME_OF_A_RUN, FREE_TIME_OF_A_RUN, RUNAWAY_COST};

/// It is counted in runs, so that a report does not depend on timing, unless the program is slow.
pub(crate) struct Budget {
    runs: usize,
    extra_time: Duration,
}

impl Budget {
    pub(crate) fn new(runs: usize) -> Self {
        Self { runs, extra_time: EXTRA_TIME_OF_A_RUN * runs as u32 }
    }

    pub(crate) fn runs_left(&self) -> usize {
        self.runs
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.runs == 0 || self.extra_time.is_zero()
    }

    pub(crate) fn charge(&mut self, outcome: &Outcome) {
        if outcome.verdict.met_a_limit() {
            self.runs = self.runs.saturating_sub(RUNAWAY_COST);
        } else {
            self.runs = self.runs.saturating_sub(1);
            let extra = outcome.elapsed().saturating_sub(FREE_TIME_OF_A_RUN);
            self.extra_time = self.extra_time.saturating_sub(extra);
        }
    }
}
