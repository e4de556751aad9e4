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
use crate::race::{ROUNDS, Results, race, race_with_lanes};

type Race = fn(&Programs, &str) -> Result<Results>;

const WORKLOADS: [(&str, Race); 8] = [
    ("hide-and-seek.worst", race::<hide_and_seek::Engine>),
    ("hide-and-seek.small", race::<hide_and_seek::Engine>),
    ("hide-and-seek.bounce", race::<hide_and_seek::Engine>),
    ("hide-and-seek.lap", race::<hide_and_seek::Engine>),
    ("rudolph-rebellion.worst", race::<rudolph_rebellion::Engine>),
    ("rudolph-rebellion.random", race::<rudolph_rebellion::Engine>),
    ("new-game-2.worst", race_with_lanes),
    ("new-game-2.random", race_with_lanes),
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
        "| Workload | Game, C++ (µs) | Game, ours (µs) | Whole game | Process, C++ (ms) \
         | Process, ours (ms) | Whole process | Two threads |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (name, Results { game, lanes, process, threads }) in rows {
        let scaling = if threads.is_empty() { "one core".to_owned() } else { threads.ratio() };
        if lanes.is_empty() {
            println!("| {name} | {game} | {process} | {scaling} |");
        } else {
            println!("| {name}, as a batch | {lanes} | {process} | {scaling} |");
            println!("| {name}, one by one | {game} | | | | |");
        }
    }
    println!(
        "\nMedians of {ROUNDS} rounds; in brackets, the lowest and highest ratio of a round. \
         All answers agree."
    );
    Ok(())
}
