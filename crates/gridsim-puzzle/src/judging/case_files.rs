//! Games on disk, each perhaps with its answer beside it: `NAME.in` and `NAME.out`.

mod read;
mod save;
mod words;

pub use read::read;
pub use save::save;
