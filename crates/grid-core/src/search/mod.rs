//! Searches on flat arrays, with no hashing.

mod bfs;
mod dijkstra;
mod layers;
mod marks;
mod node;
mod queue;
mod regions;
mod ties;

pub use bfs::{Bfs, BfsQuery};
pub use dijkstra::{Dijkstra, DijkstraQuery};
pub use node::{Node, State};
