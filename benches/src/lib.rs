//! What the benchmarks and the two races share: `compare` on our workloads, `race` on anyone's games.

pub mod machine;
pub mod programs;
pub mod samples;
pub mod words;
mod workload;

pub use workload::{Repeated, Workload, file};
