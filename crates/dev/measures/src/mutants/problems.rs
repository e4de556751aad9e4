//! The problems, and the judge's verdict on a program for one.

use std::path::Path;

use anyhow::Result;
use gridsim_exec::{ProcessRunner, Submission};
use gridsim_judge::{Progress, Verdict};

use crate::mutants::deck::Deck;
use crate::mutants::games::Uniform;
use crate::stop;

pub(crate) const PROBLEMS: [Problem; 3] = [
    Problem::of::<hide_and_seek::Game>(2),
    Problem::of::<rudolph_rebellion::Game>(2),
    // Most random games last all 1,000 turns, so they are by far the slowest to play.
    Problem::of::<new_game_2::Game>(1),
];

#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub(crate) name: &'static str,
    /// Its share of the mutants.
    pub(crate) share: usize,
    pub(crate) deal: fn(seed: u64, count: usize) -> Result<Deck>,
    pub(crate) judge: fn(source: &Path) -> Result<Verdict>,
}

impl Problem {
    const fn of<G: Uniform>(share: usize) -> Self {
        Self { name: G::NAME, share, deal: Deck::deal::<G>, judge: judge::<G> }
    }
}

fn judge<G: Uniform>(source: &Path) -> Result<Verdict> {
    let options = gridsim_exec::Options::default();
    // Once a game has failed, the verdict cannot turn to accepted.
    let listener = |progress: Progress<'_>| {
        if stop::is_requested() || matches!(progress, Progress::Found(_)) {
            options.interrupt.set();
        }
    };
    let build = || ProcessRunner::build(&Submission::Source(source.into()), &options);
    let report = gridsim_judge::judge(
        gridsim_judge::Problem::of::<G>(),
        build,
        &Default::default(),
        listener,
    );
    stop::check()?;
    Ok(report?.verdict())
}
