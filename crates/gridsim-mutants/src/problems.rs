//! The problems, and the judge's verdict on a program for one.

use std::path::Path;

use anyhow::Result;
use gridsim_judge::{Options, Progress, Submission, Verdict};

use crate::deck::Deck;
use crate::games::Uniform;
use crate::stop;

pub(crate) const PROBLEMS: [Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(),
    Problem::of::<rudolph_rebellion::Game>(),
    Problem::of::<new_game_2::Game>(),
];

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub(crate) name: &'static str,
    pub(crate) deal: fn(seed: u64, count: usize) -> Result<Deck>,
    pub(crate) judge: fn(source: &Path) -> Result<Verdict>,
}

impl Problem {
    const fn of<G: Uniform>() -> Self {
        Self { name: G::NAME, deal: Deck::deal::<G>, judge: judge::<G> }
    }
}

fn judge<G: Uniform>(source: &Path) -> Result<Verdict> {
    let options = Options::default();
    let listener = |_progress: Progress<'_>| {
        if stop::is_requested() {
            options.interrupt.set();
        }
    };
    let report = gridsim_judge::judge::<G>(&Submission::Source(source.into()), &options, listener);
    stop::check()?;
    Ok(report?.verdict())
}
