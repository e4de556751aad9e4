#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bfs;
mod bit_grid;
mod bordered;
mod error;
mod geometry;
mod grid;
mod paths;
#[cfg(feature = "serde")]
mod serde_impls;
mod stacks;

pub use bfs::Bfs;
pub use bit_grid::BitGrid;
pub use bordered::Bordered;
pub use error::ShapeError;
pub use geometry::{Bounds, Dir4, Dir8, Offset, Pos, Turn};
pub use grid::{Grid, Mobility, ParseError, ParseErrorKind, View};
pub use paths::{Positions, Ray, Spiral};
pub use stacks::Stacks;
