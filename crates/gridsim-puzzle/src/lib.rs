//! What a problem must offer.

mod text;

pub use text::{Lang, Text};
