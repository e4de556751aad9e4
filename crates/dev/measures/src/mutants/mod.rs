//! How many wrong mutants of the right fixture programs the default judgement accepts.

mod deck;
mod games;
mod language;
mod measure;
mod mutate;
mod play;
mod problems;
mod programs;
mod store;
mod summary;

use std::collections::HashMap;
use std::num::NonZeroUsize;

use anyhow::Result;

use itertools::Itertools;

use crate::figure::Figure;
use crate::mutants::language::Language;
use crate::mutants::measure::Subject;
use crate::mutants::problems::PROBLEMS;
use crate::mutants::programs::Program;
use crate::mutants::summary::Tally;

/// The percentage of the wrong mutants that must be rejected.
const REJECTED_FLOOR: usize = 99;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Decides the mutants and the random games
    #[arg(default_value_t = 0)]
    seed: u64,
    /// Mutants of all the programs together, rounded up for each program
    #[arg(long, default_value = "540")]
    count: NonZeroUsize,
    /// Measure only this problem's part of the count
    #[arg(long, value_parser = PROBLEMS.map(|problem| problem.name))]
    problem: Option<String>,
    /// Measure only this language's part of the count
    #[arg(long)]
    language: Option<Language>,
    /// Random games for each accepted mutant
    #[arg(long, default_value = "100000")]
    games: NonZeroUsize,
    /// Mutants at once [default: one for each core]
    #[arg(long)]
    jobs: Option<NonZeroUsize>,
}

pub(crate) fn measure(arguments: &Arguments) -> Result<Vec<Figure>> {
    let Arguments { seed, count, ref problem, language, games, jobs } = *arguments;

    rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from)).build_global()?;

    let mut programs = Program::all()?;
    programs.retain(|program| {
        problem.as_ref().is_none_or(|name| name == program.problem.name)
            && language.is_none_or(|language| language == program.language)
    });
    let mut decks = HashMap::new();
    for problem in programs.iter().map(|program| program.problem).unique_by(|problem| problem.name)
    {
        decks.insert(problem.name, (problem.deal)(seed, games.get())?);
    }
    let mut subjects = Vec::new();
    for program in &programs {
        let deck = &decks[program.problem.name];
        subjects.push(Subject::new(program, deck, seed, program.quota(count.get())));
    }

    let measured = measure::measure(&subjects)?;
    summary::show_misses(&measured)?;
    summary::print_table(&measured);
    let tally = Tally::of(&measured);
    Ok(vec![Figure::share(
        "Wrong mutants that are rejected",
        tally.rejected,
        tally.wrong(),
        REJECTED_FLOOR,
    )])
}
