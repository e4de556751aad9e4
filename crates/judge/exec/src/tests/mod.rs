//! Real programs in real processes. Most are to double the number they are given.

mod commands;
mod cpp;
mod encodings;
mod endings;
mod helpers;
mod java;
mod probes;
mod python;
mod refusals;
mod runner;
mod rust;
mod snapshot;

pub(crate) use self::helpers::cp949;
