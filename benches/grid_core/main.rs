//! `grid-core` beside `grid`, `ndarray` and `pathfinding`. Before anything is timed, every
//! library's result is checked against one worked out on plain vectors.

mod boards;
mod indexing;
mod least_cost;
mod life;
mod rotation;
mod search;
mod stencil;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};

/// glibc keeps freed memory up to twice the largest block that it has seen freed. Without this,
/// whoever is timed first would pay for fresh pages in every run, and those after it would not.
fn level_the_allocator(_: &mut Criterion) {
    drop(black_box(Vec::<u8>::with_capacity(16 << 20)));
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .sample_size(30);
    targets = level_the_allocator, indexing::bench, stencil::bench, rotation::bench, search::bench,
        least_cost::bench, life::bench
}
criterion_main!(benches);
