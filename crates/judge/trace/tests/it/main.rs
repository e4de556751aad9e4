//! Matching and trust, on programs that are closures: each writes the log that its probe would.

mod matching;
mod script;
mod trust;
mod turn_loop;
