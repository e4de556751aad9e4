//! Takes each mutant through the judge and, if it is accepted, through the games.

use std::sync::Mutex;
use std::time::Instant;
use std::{fs, iter, vec};

use anyhow::{Context, Result, ensure};
use gridsim_judge::Verdict;
use rayon::prelude::*;

use crate::mutants::deck::Deck;
use crate::mutants::mutate::Mutant;
use crate::mutants::play::{Failure, play};
use crate::mutants::programs::Program;

/// Mutants made beyond twice the quota, to replace those that do not compile.
const SPARES: usize = 20;

pub(crate) enum Fate {
    Rejected(Verdict),
    AcceptedAndRight,
    AcceptedButWrong(Failure),
}

pub(crate) struct Measured<'a> {
    pub(crate) program: &'a Program,
    pub(crate) mutant: Mutant,
    pub(crate) fate: Fate,
}

/// A right program, and its mutants that wait to be measured.
pub(crate) struct Subject<'a> {
    program: &'a Program,
    deck: &'a Deck,
    quota: usize,
    waiting: Mutex<vec::IntoIter<Mutant>>,
}

/// Checks the players, then measures each subject's quota, on all of rayon's threads.
pub(crate) fn measure<'a>(subjects: &[Subject<'a>]) -> Result<Vec<Measured<'a>>> {
    // A bridge hands out one job at a time, which suits jobs of such uneven length.
    subjects.iter().par_bridge().try_for_each(Subject::check_player)?;
    let jobs = subjects.iter().flat_map(|subject| iter::repeat_n(subject, subject.quota));
    jobs.par_bridge().map(Subject::measure_next).collect()
}

impl<'a> Subject<'a> {
    pub(crate) fn new(program: &'a Program, deck: &'a Deck, seed: u64, quota: usize) -> Self {
        let waiting = Mutex::new(program.mutants(seed, 2 * quota + SPARES).into_iter());
        Self { program, deck, quota, waiting }
    }

    fn check_player(&self) -> Result<()> {
        let Self { program, deck, .. } = self;
        let start = Instant::now();
        let right = play(&program.source, program.language, deck)?;
        let seconds = start.elapsed().as_secs_f64();
        ensure!(right.failure.is_none() && right.false_alarms == 0, "{program} fails its player");
        let wrong = play(&program.known_wrong()?, program.language, deck)?;
        let Failure { game, .. } =
            wrong.failure.with_context(|| format!("the games miss a known slip in {program}"))?;
        println!("{program} passes in {seconds:.1} s, and a known slip fails game {game}");
        Ok(())
    }

    /// Measures the next mutant that compiles.
    fn measure_next(&self) -> Result<Measured<'a>> {
        let program = self.program;
        loop {
            let mutant = self.waiting.lock().expect("no thread panics with it").next();
            let mutant = mutant.with_context(|| format!("{program} has too few mutants"))?;
            let start = Instant::now();
            let fate = self.fate(&mutant).with_context(|| format!("{program}:{}", mutant.edit))?;
            let word = match &fate {
                None => "(does not compile)",
                Some(Fate::Rejected(verdict)) => verdict.id(),
                Some(Fate::AcceptedAndRight) => "accepted, right",
                Some(Fate::AcceptedButWrong(_)) => "ACCEPTED, WRONG",
            };
            let seconds = start.elapsed().as_secs_f64();
            println!("{word:18} {seconds:5.1} s  {program}:{}", mutant.edit);
            if let Some(fate) = fate {
                return Ok(Measured { program, mutant, fate });
            }
        }
    }

    /// `None` if it does not compile.
    fn fate(&self, mutant: &Mutant) -> Result<Option<Fate>> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join(self.program.file_name);
        fs::write(&path, &mutant.source)?;
        Ok(match (self.program.problem.judge)(&path)? {
            Verdict::CompileError => None,
            Verdict::Accepted => {
                let failure = play(&mutant.source, self.program.language, self.deck)?.failure;
                Some(failure.map_or(Fate::AcceptedAndRight, Fate::AcceptedButWrong))
            }
            verdict => Some(Fate::Rejected(verdict)),
        })
    }
}
