//! The groups that run on the files of `workloads/`.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, Throughput};
use gridsim_benches::Workload;
use gridsim_puzzle::{Games, Puzzle, Simulation};
use itertools::Itertools;

use crate::bench_turns;

pub(crate) fn bench(criterion: &mut Criterion) {
    for kind in ["worst", "small"] {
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
    bench_games(criterion, "whole_game", &workload, Puzzle::solve);
    bench_games(criterion, "whole_game_every_turn", &workload, |game| {
        let mut engine = E::new(game);
        engine.finish();
        engine.answer()
    });
    bench_reading(criterion, &workload);
}

/// Reports games a second, set-up included.
fn bench_games<G: Puzzle>(
    criterion: &mut Criterion,
    group: &str,
    workload: &Workload<G>,
    solve: impl Fn(&G) -> G::Answer,
) {
    let answers = workload.games.iter().map(|game| solve(game).to_string()).collect_vec();
    assert_eq!(answers, workload.answers);
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(answers.len() as u64));
    group.bench_function(&workload.name, |bencher| {
        bencher.iter(|| workload.games.iter().for_each(|it| _ = black_box(solve(black_box(it)))));
    });
}

/// Reports bytes a second, from memory to validated games.
fn bench_reading<G: Puzzle>(criterion: &mut Criterion, workload: &Workload<G>) {
    let text = &workload.text;
    let read = || Games::<G>::new(black_box(text.as_bytes()), "").unwrap().map(Result::unwrap);
    let written = format!("{}\n{}", workload.games.len(), read().format(""));
    assert!(written.split_whitespace().eq(text.split_whitespace()));
    let mut group = criterion.benchmark_group("reading");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::BytesDecimal(text.len() as u64));
    group.bench_function(&workload.name, |bencher| bencher.iter(|| read().map(black_box).count()));
}
