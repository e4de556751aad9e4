//! Paths: iterators of positions, which know nothing of what the cells hold.

mod around;
mod line;
mod positions;
mod ray;
mod spiral;

pub use positions::Positions;
pub use ray::Ray;
pub use spiral::Spiral;
