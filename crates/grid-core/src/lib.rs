#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bit_grid;
mod bordered;
mod error;
mod geometry;
mod grid;
mod paths;
mod stacks;

pub use bit_grid::BitGrid;
pub use bordered::Bordered;
pub use error::ShapeError;
pub use geometry::{Bounds, Dir4, Dir8, Offset, Pos, Turn};
pub use grid::Grid;
pub use paths::{Positions, Ray, Spiral};
pub use stacks::Stacks;
