//! The groups that run on the files of `workloads/`.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use gridsim_benches::{Repeated, Workload};
use gridsim_puzzle::{BatchSolver, Games, Puzzle, Simulation};
use itertools::Itertools;

use crate::bench_turns;

pub(crate) fn bench(criterion: &mut Criterion) {
    for kind in ["worst", "small", "bounce", "lap"] {
        all_groups::<hide_and_seek::Engine, hide_and_seek::Model>(criterion, kind);
    }
    for kind in ["worst", "random"] {
        all_groups::<rudolph_rebellion::Engine, rudolph_rebellion::Model>(criterion, kind);
    }
    for kind in ["worst", "random"] {
        all_groups::<new_game_2::Engine, new_game_2::Model>(criterion, kind);
    }
}

fn all_groups<E: Simulation, M: Simulation<Game = E::Game>>(criterion: &mut Criterion, kind: &str) {
    let workload = Workload::load(kind).unwrap();
    bench_turns::<E>(criterion, "step_loop", &workload);
    bench_turns::<M>(criterion, "model", &workload);
    bench_games(criterion, "whole_game", &workload, |games| games.map(Puzzle::solve));
    bench_games(criterion, "whole_game_every_turn", &workload, |games| games.map(E::play));
    bench_games(criterion, "batch", &workload, E::Game::solve_many);
    let every_turn = |games| <E::Game as Puzzle>::Batch::every_turn().solve(games);
    bench_games(criterion, "batch_every_turn", &workload, every_turn);
    bench_reading(criterion, "reading", &workload, &workload.text);
    bench_reading(criterion, "reading_crlf", &workload, &workload.text.replace('\n', "\r\n"));
}

/// Reports games a second, set-up included.
fn bench_games<'a, G: Puzzle, Answers: Iterator<Item = G::Answer>>(
    criterion: &mut Criterion,
    group: &str,
    workload: &'a Workload<G>,
    solve: impl Fn(Repeated<'a, G>) -> Answers,
) {
    let games = Throughput::Elements(workload.games.len() as u64);
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(games);
    group.bench_function(&workload.name, |bencher| {
        bencher.iter_custom(|passes| workload.time_games(passes as usize, &solve).unwrap());
    });
}

/// Reports bytes a second, from memory to validated games.
fn bench_reading<G: Puzzle>(
    criterion: &mut Criterion,
    group: &str,
    workload: &Workload<G>,
    text: &str,
) {
    let read = || Games::<G>::new(black_box(text.as_bytes()), "").unwrap().map(Result::unwrap);
    let written = format!("{}\n{}", workload.games.len(), read().format(""));
    assert!(written.split_whitespace().eq(text.split_whitespace()));
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::BytesDecimal(text.len() as u64));
    group.bench_function(&workload.name, |bencher| bencher.iter(|| read().map(black_box).count()));
}
