//! Small `Copy` values: where a cell is, which way something faces, how far a board reaches.

mod bounds;
mod direction;
mod flat;
mod local;
mod offset;
mod pos;
mod reshape;
mod step;
mod symmetry;

pub use bounds::Bounds;
pub use direction::{Dir4, Dir8, Turn};
pub(crate) use local::Local;
pub use offset::Offset;
pub use pos::Pos;
