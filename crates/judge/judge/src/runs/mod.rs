//! Giving games to the program, and keeping what comes of them.

pub(crate) mod budget;
pub(crate) mod confirm;
pub(crate) mod form_search;
pub(crate) mod harness;
pub(crate) mod outcome;
pub(crate) mod shrink;
pub(crate) mod trials;
