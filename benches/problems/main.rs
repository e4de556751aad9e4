//! For each problem: its bare step loop, its model, whole games, reading, and a sweep of sizes.
//!
//! Every benchmark goes through many different games, and checks their answers.

mod sweep;
mod workloads;

use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridsim_benches::Workload;
use gridsim_puzzle::Simulation;

/// Reports turns actually played a second.
fn bench_turns<S: Simulation>(
    criterion: &mut Criterion,
    group: &str,
    workload: &Workload<S::Game>,
) {
    let play = || workload.time_steps::<S>().unwrap();
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(play().1));
    group.bench_function(&workload.name, |bencher| {
        bencher.iter_custom(|passes| (0..passes).map(|_| play().0).sum());
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(10);
    targets = workloads::bench, sweep::bench
}
criterion_main!(benches);
