#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bit_grid;
mod bordered;
mod error;
mod geometry;
mod grid;
mod hint;
mod int;
mod paths;
mod search;
#[cfg(feature = "serde")]
mod serde_impls;
mod stacks;

pub use bit_grid::{BitGrid, Members};
pub use bordered::Bordered;
pub use error::ShapeError;
pub use geometry::{Bounds, Dir4, Dir8, Offset, Pos, Turn};
pub use grid::{Grid, Mobility, ParseError, ParseErrorKind, View};
pub use int::Int;
pub use paths::{Positions, Ray, Spiral};
pub use search::{Bfs, BfsQuery, Cost, Dijkstra, DijkstraQuery, Node};
pub use stacks::{Occupied, Stacks};
