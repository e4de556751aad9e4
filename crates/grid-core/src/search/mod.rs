//! Searches on flat arrays: one for each state that is met.

mod bfs;
mod cost;
mod dijkstra;
mod layers;
mod marks;
mod node;
mod queue;
mod regions;
mod ties;
mod visits;

pub use bfs::{Bfs, BfsQuery};
pub use cost::Cost;
pub use dijkstra::{Dijkstra, DijkstraQuery};
pub use node::Node;
