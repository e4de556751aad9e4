//! Measures how many wrong mutants of the right fixture programs the default judgement accepts.

mod deck;
mod games;
mod language;
mod measure;
mod mutate;
mod play;
mod problems;
mod programs;
mod stop;
mod store;
mod summary;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use itertools::Itertools;

use crate::language::Language;
use crate::measure::Subject;
use crate::problems::PROBLEMS;
use crate::programs::Program;
use crate::summary::Tally;

const MISSED_PERCENT_LIMIT: f64 = 1.0;

/// Judges mutants of the right fixture programs, and plays the accepted ones on random games.
///
/// Exits with 1 if 1% or more of the wrong mutants were accepted, and with 2 if it cannot measure.
#[derive(Parser)]
struct Arguments {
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

fn main() -> ExitCode {
    match run(&Arguments::parse()) {
        Ok(tally) if tally.missed_percent() < MISSED_PERCENT_LIMIT => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &Arguments) -> Result<Tally> {
    let Arguments { seed, count, ref problem, language, games, jobs } = *arguments;
    stop::on_ctrl_c()?;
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
    Ok(Tally::of(&measured))
}
