//! The games that a program is given, and what the model sees in them. Nothing here runs a program.

pub(crate) mod coverage;
pub(crate) mod features;
pub(crate) mod generate;
pub(crate) mod misplays;
pub(crate) mod plain;
pub(crate) mod plan;
mod search;
