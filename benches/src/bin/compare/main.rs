//! Races gridsim against the C++ baseline, in turn and on the same games, and prints Markdown.
//!
//! An argument keeps only the workloads whose names contain it.

mod programs;
mod race;
mod samples;

use std::process::ExitCode;

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::programs::Programs;
use crate::race::{ROUNDS, Results, race};

type Race = fn(&Programs, &str) -> Result<Results>;

const WORKLOADS: [(&str, Race); 6] = [
    ("hide-and-seek.worst", race::<hide_and_seek::Engine>),
    ("hide-and-seek.small", race::<hide_and_seek::Engine>),
    ("rudolph-rebellion.worst", race::<rudolph_rebellion::Engine>),
    ("rudolph-rebellion.random", race::<rudolph_rebellion::Engine>),
    ("new-game-2.worst", race::<new_game_2::Engine>),
    ("new-game-2.random", race::<new_game_2::Engine>),
];

fn main() -> ExitCode {
    run().map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "a debug build measures nothing: add --release");
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let chosen = WORKLOADS.iter().filter(|(name, _)| name.contains(&wanted)).collect_vec();
    ensure!(!chosen.is_empty(), "the workloads are {}", WORKLOADS.map(|it| it.0).join(", "));
    let programs = Programs::build()?;
    let mut rows = Vec::new();
    for (name, race) in chosen {
        eprintln!("racing on {name}");
        rows.push((name, race(&programs, name.rsplit('.').next().unwrap_or(name))?));
    }

    println!(
        "| Workload | Turn, C++ (ns) | Turn, ours (ns) | Step loop | Process, C++ (ms) \
         | Process, ours (ms) | Whole process | Two threads |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, Results { turn, process, threads }) in rows {
        let scaling = threads.map_or("one core".to_owned(), |threads| threads.ratio());
        println!("| {name} | {turn} | {process} | {scaling} |");
    }
    println!(
        "\nMedians of {ROUNDS} rounds; in brackets, the lowest and highest ratio of a round. \
         All answers agree."
    );
    Ok(())
}
