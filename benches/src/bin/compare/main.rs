//! Races gridsim against the C++ baseline, in turn and on the same games, and prints Markdown.
//!
//! An argument keeps only the rows whose names contain it. Those of `gen` begin with `gen.`.

mod profiles;
mod workloads;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridsim_benches::machine;
use gridsim_benches::programs::Programs;
use gridsim_benches::samples::ROUNDS;
use itertools::Itertools;

/// A line or two of a table, and how to measure them.
struct Race {
    name: String,
    run: Box<Measure>,
}

type Measure = dyn Fn(&Programs) -> Result<String>;

fn main() -> ExitCode {
    run().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run() -> Result<()> {
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let is_wanted = |race: &&Race| race.name.contains(&wanted);
    let tables = [(workloads::HEADING, workloads::all()), (profiles::HEADING, profiles::all())];
    let all = || tables.iter().flat_map(|(_, races)| races);
    ensure!(all().any(|it| is_wanted(&it)), "the rows are {}", all().map(|it| &it.name).join(", "));

    let programs = Programs::build()?;
    for (heading, races) in tables.iter().filter(|(_, races)| races.iter().any(|it| is_wanted(&it)))
    {
        println!("{heading}");
        for race in races.iter().filter(is_wanted) {
            println!("{}", (race.run)(&programs)?);
        }
        println!();
    }
    println!(
        "{}. Medians of {ROUNDS} rounds; in brackets, the lowest and highest ratio of a round. \
         All answers agree.",
        machine::describe()
    );
    Ok(())
}
