//! Measures the judge on the programs of `fixtures/programs`.

mod excerpts;
mod figure;
mod mutants;
mod programs;
mod rules;
mod stop;
mod waiting;
mod watching;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::figure::Figure;

/// Prints figures of the judge. Exits with 1 if one misses its floor, and with 2 if it cannot measure.
#[derive(Parser)]
enum Measure {
    /// How often the broken rule is named, for slips in the twelve right programs
    Rules {
        /// Take the slips that may be tuned on, and print a line for each
        #[arg(long)]
        tuning: bool,
    },
    /// How often the wrong variable is found, for slips in programs of other styles
    Watching {
        /// Take the slips that may be tuned on, and print a line for each
        #[arg(long)]
        tuning: bool,
    },
    /// How often the faulty line is in the excerpt, for slips in further programs
    Excerpts {
        /// Take the slips that may be tuned on, and print a line for each
        #[arg(long)]
        tuning: bool,
    },
    /// How long a judgement takes with the `gridsim` that is built beside this program
    Waiting {
        /// Another build, whose findings and times it must match
        other: Option<PathBuf>,
    },
    /// How many wrong mutants of the right programs are rejected
    Mutants(mutants::Arguments),
}

fn main() -> ExitCode {
    match run(Measure::parse()) {
        Ok(figures) => {
            println!();
            figures.iter().for_each(|figure| println!("{figure}"));
            if figures.iter().all(Figure::holds) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(measure: Measure) -> Result<Vec<Figure>> {
    stop::INTERRUPT.catch_signals()?;
    match measure {
        Measure::Rules { tuning } => rules::measure(tuning),
        Measure::Watching { tuning } => watching::measure(tuning),
        Measure::Excerpts { tuning } => excerpts::measure(tuning),
        Measure::Waiting { other } => waiting::measure(other.as_deref()),
        Measure::Mutants(arguments) => mutants::measure(&arguments),
    }
}
